"""mDNS, TLS and sockets."""
