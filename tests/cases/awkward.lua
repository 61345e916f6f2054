-- Names and text that would break a program or a page, with cases that end at zeros.
return {
  title = [[얼음: "#1" coding: none */ 50% & <b>_x_</b> \user\]],
  statement = [[# 5% of a_b_c & *all* <script>x</script> cost $3 \input{x} ~^ &amp; [a](b) in 한글.
- [one] is `#_\`
- two `

    1. Indented]],
  output = "A number.",
  seconds = 7,

  column_first = true,
  tiles = { tile { ".", [[\u000a open]] }, tile { "\\", "벽\nend" }, tile { "?", [[*/ "ice" \]] } },
  pieces = {
    piece { "end", on = [[*/ "ice" \]] },
    piece { "출발", mark = "S" },
    piece { "END" },
    piece { "int", corner = "top right", on = "벽\nend" },
  },
  cases = until_zeros(),
  input = {
    line { columns("class", 2, 9), rows("가로", 2, 8), place "end" },
    line { number("N", 0, 1000000000), number("n", 1, 5), number("for", 0, 3) },
    grid "spaced",
    line { place "END" },
  },
  samples = {
    sample([[3 2 1 2
             1000000000 2 3
             . S \
             ? . .
             3 1
             0 0 0 0]], "2"),
  },

  answer = function(board) return board.n end,
}
