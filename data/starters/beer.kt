// The beer walk: can the friends get from home to the festival?
data class Place(val x: Int, val y: Int)

fun canWalk(places: List<Place>): Boolean {
    // Write your search here. Home is first and the festival last. A full box lasts 1,000 m.
    // To watch it on the board, print the index of each place that you visit:
    //     System.err.println("$index reached")
    return false
}

fun main() {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    fun next(): Int = words.nextToken().toInt()
    repeat(next()) {
        val places = List(next() + 2) { Place(next(), next()) }
        println(if (canWalk(places)) "happy" else "sad")
    }
}
