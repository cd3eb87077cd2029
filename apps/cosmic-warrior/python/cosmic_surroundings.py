"""What a bot expects to find around it, having been written beside a whole engine."""

import functools
import importlib.machinery
import importlib.util
import os
import sys

import config
import space_object


def prepare(folder):
    # From here on the bot's own modules are found, and the adapter's hide none of them.
    sys.path[0] = folder
    os.chdir(folder)
    _lend_extras(folder)
    sys.meta_path.append(_PygameFinder())
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def run_module(name, path, register=False):
    loader = importlib.machinery.SourceFileLoader(name, path)
    module = importlib.util.module_from_spec(importlib.util.spec_from_loader(name, loader))
    if register:
        sys.modules[name] = module
    loader.exec_module(module)
    return module


def _lend_extras(folder):
    """The bot's own config.py and space_object.py may be stale or unfinished, so ours are used.
    They are run only if the bot asks for a name that ours lack, such as a helper it added."""

    @functools.lru_cache(maxsize=None)
    def own(module):
        path = os.path.join(folder, module + ".py")
        if not os.path.isfile(path):
            return {}
        try:
            return vars(run_module(module, path))
        except (Exception, SystemExit) as error:
            print(f"ignoring {path}: {error!r}", file=sys.stderr)
            return {}

    def extra(module, name):
        if name == "__all__":
            names = {**own(module.__name__), **vars(module)}
            return [each for each in names if not each.startswith("_")]
        if name.startswith("__") or name not in own(module.__name__):
            raise AttributeError(f"module '{module.__name__}' has no attribute '{name}'")
        return own(module.__name__)[name]

    def extra_method(self, name):
        theirs = None if name.startswith("__") else own("space_object").get("SpaceObject")
        for kind in getattr(theirs, "__mro__", ()):
            if name in vars(kind):
                found = vars(kind)[name]
                return found.__get__(self, theirs) if hasattr(found, "__get__") else found
        raise AttributeError(f"'SpaceObject' object has no attribute '{name}'")

    config.__getattr__ = functools.partial(extra, config)
    space_object.__getattr__ = functools.partial(extra, space_object)
    space_object.SpaceObject.__getattr__ = extra_method


class _PygameFinder:
    """Many bots import pygame and never use it. Being asked last, this yields to a real one."""

    def find_spec(self, name, path, target=None):
        if name.partition(".")[0] == "pygame":
            return importlib.machinery.ModuleSpec(name, self, is_package=True)
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        module.init = module.quit = lambda: None
        module.__getattr__ = _Missing(module.__name__).__getattr__


class _Missing:
    def __init__(self, name):
        self._name = name

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return _Missing(f"{self._name}.{name}")

    def __call__(self, *arguments, **named):
        raise ModuleNotFoundError(f"{self._name} needs pygame, which is not installed")
