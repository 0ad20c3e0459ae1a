"""This feature's routes."""

from aiohttp import web

routes = web.RouteTableDef()
