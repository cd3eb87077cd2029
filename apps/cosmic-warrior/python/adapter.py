"""Runs an unchanged Cosmic Warrior course bot as a JSON-lines program: adapter.py player.py"""

import json
import os
import random
import reprlib
import sys
import traceback
from collections.abc import Iterable, Mapping, Set
from itertools import islice

import cosmic_surroundings
from cosmic_sight import Sight

FLAGS = ("thrust", "left", "right", "fire")
ADAPTER_FOLDER = os.path.dirname(os.path.abspath(__file__))


def main(path):
    questions, answers = take_pipes()
    sight = Sight()
    player = None
    for line in questions:
        question = json.loads(line)
        is_start = question["type"] == "start"
        answer = {"protocol": 2} if is_start else {"step": question["step"]}
        try:
            if is_start:
                player = load_player(path)
            else:
                move = player.action(*sight.arguments(question["observation"]))
                answer["action"] = flags_of(move)
        except Exception as error:
            answer["error"] = describe(error, os.path.dirname(path))
        sys.__stderr__.flush()
        print(json.dumps(answer), file=answers, flush=True)


def take_pipes():
    """Keeps the protocol's pipes from the bot: it prints to stderr, and reads nothing."""
    questions = open(os.dup(0), encoding="utf-8")
    answers = open(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return questions, answers


def load_player(path):
    cosmic_surroundings.prepare(os.path.dirname(path))
    sys.argv = [path]
    # A bot that leaves its moves to chance still plays the same game every time.
    random.seed(0)
    name = os.path.splitext(os.path.basename(path))[0]
    module = cosmic_surroundings.run_module(name, path, register=name not in sys.modules)
    if not callable(getattr(getattr(module, "Player", None), "action", None)):
        raise ImportError("expected a class Player with a method action()")
    return module.Player()


def flags_of(move):
    is_list = isinstance(move, Iterable) and not isinstance(move, (str, bytes, Mapping, Set))
    flags = list(islice(move, len(FLAGS) + 1)) if is_list else []
    if len(flags) != len(FLAGS):
        raise TypeError(f"expected (thrust, left, right, fire), found {reprlib.repr(move)}")
    return dict(zip(FLAGS, map(bool, flags)))


def describe(error, folder):
    """An exception in one line, with the last place in the bot's own files that it passed."""
    message = f"{type(error).__name__}: {error}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename.startswith(folder) and not frame.filename.startswith(ADAPTER_FOLDER):
            return f"{message} ({os.path.basename(frame.filename)}, line {frame.lineno})"
    return message


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
