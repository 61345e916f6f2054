#!/usr/bin/env node
const fs = require("fs")
let calls = 0,
    table = Array.from({length: 501}, () => Array(501).fill(0))
class Base { constructor(id) { this.id = id } }
class Ring extends Base {
    static made = 0
    #tail = 0
    items = new Int32Array(3)
    constructor() { super(7); Ring.made++ }
    push(item) { this.items[this.#tail++] = item }
    get size() { calls += 100; return this.#tail }
}
function factorial(k) {
    if (k <= 1) return 1
    const rest = factorial(k - 1)
    return k * rest
}
function* near(x) { yield x - 1; yield* [x + 1]; yield }
function counter() { let count = 0; return () => ++count }
function defaults(a = () => calls, {b, c: [d] = [1]} = {}, ...more) { return more, a() + d }
function bare() { "use strict"; return this === undefined }
const pair = (x, y) =>
    ({x, y})
implied = factorial(3)
outer: for (let i = 0; i < 3; i++)
    for (var j = 0; ; j++) {
        if (j > i) continue outer
        else if (i == 2) break outer
        else continue
    }
switch (implied) { case 1: let shared = 1; break; case 6: calls += 2; default: calls-- }
const ring = new Ring()
ring.push(4)
const chain = new (class { head = null; add(value) { this.head = {value, next: this.head} } })
chain.add(2); chain.add(1)
const queue = [pair(3, 4)], map = new Map([["a\t\"b", new Set([1, 2])]]), dictionary = {}
dictionary[[1, 2]] = 0
for (const x of near(5)) calls += x ?? 0
for (const x of near(5)) break
const next = counter()
;[1, 2].forEach(item => {
    calls += next() * item
})
try { null.x } catch { calls++ } finally { calls++ }
for (let i = 0; i < 501; i++)
    for (let j = 0; j < 501; j++)
        table[i][j] = -1
do calls++; while (calls < 2)
if (calls > 0 &&
    implied > 100 ||
    implied == 6) calls += defaults() + bare()
async function finish() {
    await Promise.reject(1).catch(() => 0)
    for await (const line of require("readline").createInterface({input: process.stdin})) calls += line.length
    console.log(calls, require.main === module, pair.name)
    process.exit(calls = 0)
}
finish() // no new line
