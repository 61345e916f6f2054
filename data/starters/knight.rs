// The knight: the fewest moves from the knight's square to each target.
use std::io::Read;

// Each square is (row, column).
#[allow(unused_variables)]
fn fewest_moves(n: i32, knight: (i32, i32), targets: &[(i32, i32)]) -> Vec<i32> {
    // Write your search here. Rows and columns count from 1.
    // To watch it on the board, print each square that you visit:
    //     eprintln!("{} {} d = {}", row, column, moves);
    vec![0; targets.len()]
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let squares: Vec<(i32, i32)> = (0..=m).map(|_| (next(), next())).collect();
    for moves in fewest_moves(n, squares[0], &squares[1..]) {
        print!("{} ", moves);
    }
    println!();
}
