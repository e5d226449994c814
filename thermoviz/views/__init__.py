"""An analysis as figures, data for the browser, pages and tables. Nothing here needs Streamlit."""
