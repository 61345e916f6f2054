// The knight: the fewest moves from the knight's square to each target.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type square struct{ row, column int }

func fewestMoves(n int, knight square, targets []square) []int {
	// Write your search here. Rows and columns count from 1.
	// To watch it on the board, print each square that you visit:
	//     fmt.Fprintln(os.Stderr, row, column, "d =", moves)
	return make([]int, len(targets))
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m int
	fmt.Fscan(in, &n, &m)
	squares := make([]square, m+1)
	for i := range squares {
		fmt.Fscan(in, &squares[i].row, &squares[i].column)
	}
	for _, moves := range fewestMoves(n, squares[0], squares[1:]) {
		fmt.Print(moves, " ")
	}
	fmt.Println()
}
