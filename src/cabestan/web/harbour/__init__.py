"""The GM's pages outside play: home, preparation, the chart, the odds, the tables and the papers."""

from cabestan.web.harbour import (
    atlas,
    calculators,
    chart,
    front,
    papers,
    preparation,
    quick,
    shelves,
    uploads,
)
from cabestan.web.routing import gm_route, route

ROUTES = [
    gm_route("/", front.home, post=True),
    gm_route("/resume", front.resume),
    gm_route("/papers", papers.saved_papers),
    gm_route("/open", uploads.upload, post=True, limit=uploads.LARGEST),
    gm_route("/prepare", preparation.prepare, post=True),
    gm_route("/quick/{kind}", quick.quick_game, post=True),
    gm_route("/odds/{kind}", calculators.calculator),
    gm_route("/chart", chart.chart),
    gm_route("/chart/months", chart.chart_months),
    gm_route("/chart/join", chart.chart_join, post=True),
    gm_route("/chart/coast", atlas.chart_coast),
    gm_route("/chart/winds", atlas.chart_winds),
    gm_route("/chart/ports", atlas.chart_ports),
    route("/land.svg", atlas.land, lambda _anyone: True),
    gm_route("/tables", shelves.shelf, post=True, limit=shelves.LARGEST),
    gm_route("/tables/{kind}/entry", shelves.shelf_entry, post=True),
    gm_route("/tables/{kind}/clear", shelves.shelf_clear, post=True),
    gm_route("/tables/{kind}/export", shelves.shelf_export),
    gm_route("/print/screen", papers.print_standard_screen),
    gm_route("/print/cards", papers.print_catalogue),
    gm_route("/table/{table}/papers", papers.papers),
    gm_route("/table/{table}/download", papers.campaign_download),
    gm_route("/table/{table}/scenario", papers.scenario_download),
    gm_route("/table/{table}/log", papers.log_export),
    gm_route("/table/{table}/print/screen", papers.print_screen),
    gm_route("/table/{table}/print/cards", papers.print_cards),
]
