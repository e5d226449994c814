"""The pages without Streamlit, one folder each. `docs/architecture.md` says how to add one."""
