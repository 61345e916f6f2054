// The beer walk: can the friends get from home to the festival?
package main

import (
	"bufio"
	"fmt"
	"os"
)

type place struct{ x, y int }

func canWalk(places []place) bool {
	// Write your search here. Home is first and the festival last. A full box lasts 1,000 m.
	// To watch it on the board, print the index of each place that you visit:
	//     fmt.Fprintln(os.Stderr, index, "reached")
	return false
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var cases, stores int
	for fmt.Fscan(in, &cases); cases > 0; cases-- {
		fmt.Fscan(in, &stores)
		places := make([]place, stores+2)
		for i := range places {
			fmt.Fscan(in, &places[i].x, &places[i].y)
		}
		if canWalk(places) {
			fmt.Println("happy")
		} else {
			fmt.Println("sad")
		}
	}
}
