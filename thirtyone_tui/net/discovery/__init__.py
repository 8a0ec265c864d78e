"""Announcing and finding tables by mDNS."""
