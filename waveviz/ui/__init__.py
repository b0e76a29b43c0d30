"""The Streamlit pages. They show results and compute none."""
