// The knight: the fewest moves from the knight's square to each target.
data class Square(val row: Int, val column: Int)

fun fewestMoves(n: Int, knight: Square, targets: List<Square>): List<Int> {
    // Write your search here. Rows and columns count from 1.
    // To watch it on the board, print each square that you visit:
    //     System.err.println("$row $column d = $moves")
    return targets.map { 0 }
}

fun main() {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    fun next(): Int = words.nextToken().toInt()
    val n = next()
    val squares = List(next() + 1) { Square(next(), next()) }
    println(fewestMoves(n, squares[0], squares.drop(1)).joinToString(" "))
}
