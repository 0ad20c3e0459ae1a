"""The worst that one client can send, for `bench.one_client`."""
