"""Clients for `modalie serve`. They need grpcio and protobuf only."""

from modalie_client.clients import AsyncClient, Client
from modalie_client.messages import to_dict

__all__ = ["AsyncClient", "Client", "to_dict"]
