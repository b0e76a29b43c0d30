"""The frame round the pages."""

from importlib import import_module

import streamlit as st

from waveviz.model.errors import WavevizError
from waveviz.render.web import assets
from waveviz.ui import cache, file_list, place, widgets
from waveviz.ui.uploads import NO_FILES
from waveviz.ui.workspace import open_workspace

_PAGES = {
    "overview": "insights",
    "explore": "account_tree",
    "source": "code",
    "launches": "grid_on",
    "compare": "compare",
    "audit": "fact_check",
}
_LOGO, _ICON, _STYLE = (
    assets.read(name, package=__package__) for name in ("logo.svg", "icon.svg", "page.css")
)


def show() -> None:
    st.set_page_config("waveviz", _ICON, layout="wide", initial_sidebar_state=250)
    st.logo(_LOGO, icon_image=_ICON, size="large")
    st.html(f"<style>{_STYLE}</style>")
    # Not `st.navigation`: its links drop the URL's keys, and it rewrites the history if Back is
    # pressed twice before it has answered.
    name = place.path().strip("/")
    frame, notices = st.container(key="frame"), st.container()

    token = st.query_params.get("files", "")
    found = cache.find(token)
    with notices, st.spinner("Reading…"):
        workspace = open_workspace(found or NO_FILES)
    cache.use(workspace.shelf)
    usable = list(_PAGES) if workspace.plans else ["audit"]
    name = name if name in usable else usable[0]
    with frame:
        widgets.frame([(page, icon, page in usable) for page, icon in _PAGES.items()], name)
    with notices:
        if token and not found:
            file_list.gone()
        file_list.notices(workspace, found or NO_FILES)
    try:
        import_module(f"waveviz.ui.{name}").show(workspace)
    except WavevizError as error:
        file_list.problem(workspace, error.file, str(error), "page")
    with st.sidebar:
        file_list.show(workspace)
    cache.collect_if_due()
