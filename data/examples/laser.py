"""The fewest mirrors: a breadth-first search in which one move is a whole straight run of the beam."""
from collections import deque

SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))


def fewest_mirrors(grid: list[str]) -> int:
    source, target = [(r, c) for r, row in enumerate(grid) for c, tile in enumerate(row) if tile == "C"]
    runs = {source: 0}
    queue = deque([source])
    while queue:
        here = queue.popleft()
        if here == target:
            return runs[here] - 1
        for dr, dc in SIDES:
            r, c = here[0] + dr, here[1] + dc
            while 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "*":
                if (r, c) not in runs:
                    runs[r, c] = runs[here] + 1
                    queue.append((r, c))
                elif runs[r, c] <= runs[here]:
                    break  # That cell sends a beam this way itself, at no greater cost.
                r, c = r + dr, c + dc
    return -1


def main() -> None:
    _, height = map(int, input().split())
    print(fewest_mirrors([input().strip() for _ in range(height)]))


if __name__ == "__main__":
    main()
