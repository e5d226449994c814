"""thermoviz. Start it with `streamlit run app.py`."""

from thermoviz.ui.shell import run_app

run_app()
