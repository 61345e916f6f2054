// The beer walk: can the friends get from home to the festival?
use std::io::Read;

// Each place is (x, y).
#[allow(unused_variables)]
fn can_walk(places: &[(i32, i32)]) -> bool {
    // Write your search here. Home is first and the festival last. A full box lasts 1,000 m.
    // To watch it on the board, print the index of each place that you visit:
    //     eprintln!("{} reached", index);
    false
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let count = next() + 2;
        let places: Vec<(i32, i32)> = (0..count).map(|_| (next(), next())).collect();
        println!("{}", if can_walk(&places) { "happy" } else { "sad" });
    }
}
