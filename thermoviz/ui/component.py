"""Showing a browser view in the page's own document."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

from thermoviz.ui.visit import current_visit
from thermoviz.views.views import PLOTLY_SCRIPT, View, asset


def show_view(view: View, *, key: str, on_message: Callable[[Any], None] | None = None) -> None:
    """`on_message` is called, before the rerun, with each value that the view sends."""

    def deliver() -> None:
        message = st.session_state[key].get("message")
        if on_message and message is not None:
            on_message(message)

    # Declaring a component serves its folder. Plotly then comes from this machine, not a CDN.
    plotly = declare_component("plotly", path=PLOTLY_SCRIPT.parent)
    base = st.get_option("server.baseUrlPath").strip("/")
    plotly_url = "/".join(filter(None, [base, "component", plotly.name, PLOTLY_SCRIPT.name]))
    host = st.components.v2.component("thermoviz", js=asset("js/host.js"), isolate_styles=False)
    bundle = view.bundle(current_visit().opening_dial, f"/{plotly_url}")
    host(key=key, data=bundle, on_message_change=deliver)
