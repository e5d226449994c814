"""`thermoviz app`: the Streamlit app, from wherever the package is installed."""

import argparse

from thermoviz.paths import SITE


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("options", nargs="*", help="such as --server.port 8600")


def run(args: argparse.Namespace) -> None:
    from streamlit.web.cli import main as streamlit

    # Streamlit reads the .streamlit/config.toml that lies beside the script.
    streamlit(["run", str(SITE / "app.py"), *args.options], prog_name="streamlit")
