"""The public names, signatures and flags. Run at a release, it prints them for `tests/data/`."""

import argparse
import inspect
import json
import pkgutil
from importlib import import_module

import thermoviz
from thermoviz import cli, physics


def parameters(function):
    listed = inspect.signature(function).parameters.values()
    return [[each.name, each.kind.name, _plain(each.default)] for each in listed]


def _plain(default):
    return "required" if default is inspect.Parameter.empty else repr(default)


def names():
    """Each function or method with its parameters, and each other member with None."""
    found = {}
    for module in (thermoviz, physics):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            found[path] = parameters(value) if inspect.isfunction(value) else None
            if inspect.isclass(value):
                for member in [*dir(value), *getattr(value, "__annotations__", ())]:
                    method = inspect.getattr_static(value, member, None)
                    if not member.startswith("_"):
                        is_method = inspect.isfunction(method)
                        found[f"{path}.{member}"] = parameters(method) if is_method else None
    return found


def commands():
    """Each command's flags, with whether each is required."""
    found = {}
    for module in pkgutil.iter_modules(cli.__path__):
        if configure := getattr(import_module(f"thermoviz.cli.{module.name}"), "configure", None):
            configure(parser := argparse.ArgumentParser())
            actions = parser._actions
            found[module.name] = {f: each.required for each in actions for f in each.option_strings}
    return found


if __name__ == "__main__":
    print(json.dumps({"names": names(), "commands": commands()}))
