package main

import "fmt"

func main() {
	key := [][]int{{0, 1, 0, 1}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}}
	lock := [][]int{{0, 1, 1, 1, 1}, {1, 1, 1, 1, 1}, {0, 1, 0, 0, 1}, {1, 0, 1, 0, 1}, {1, 1, 1, 1, 1}}
	fmt.Println(solution(key, lock))
}
