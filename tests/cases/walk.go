package main

import (
	"bufio"
	"fmt"
	"os"
)

func abs(v int) int {
	if v < 0 {
		return -v
	}
	return v
}

func main() {
	file, _ := os.Open("/dev/stdin")
	in := bufio.NewReader(file)
	var t, n int
	for fmt.Fscan(in, &t); t > 0; t-- {
		fmt.Fscan(in, &n)
		x, y, seen := make([]int, n+2), make([]int, n+2), make([]bool, n+2)
		for i := range x {
			fmt.Fscan(in, &x[i], &y[i])
		}
		for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
			for to := range x {
				if !seen[to] && abs(x[to]-x[queue[0]])+abs(y[to]-y[queue[0]]) <= 1000 {
					seen[to] = true
					queue = append(queue, to)
				}
			}
		}
		fmt.Println(map[bool]string{true: "happy", false: "sad"}[seen[n+1]])
	}
}
