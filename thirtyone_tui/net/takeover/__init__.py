"""What hosts and guests share in a takeover: proofs, and which of two tables goes on."""
