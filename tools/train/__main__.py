"""Trains the networks of Arena's bots by self-play, from random weights. The same arguments give the same file."""

import argparse
import multiprocessing
from pathlib import Path

from game.arena.bots.evaluation.networks import NETWORKS_FILE, write_networks
from tools.train.rounds import train


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=NETWORKS_FILE, help="written when training is done")
    arguments = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool() as pool:
        for progress in train(arguments.games, arguments.seed, pool):
            losses = f"value loss {progress.value_loss:.4f}, policy loss {progress.policy_loss:.3f}"
            print(f"{len(progress.games)} games: {losses}", flush=True)
    write_networks(arguments.file, progress.networks)


if __name__ == "__main__":
    main()
