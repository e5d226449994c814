"""The parts of the app that need Streamlit. No other part of the package imports it."""
