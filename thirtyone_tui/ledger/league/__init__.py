"""The league: standings, past evenings and what is still to pay, all worked out from the ledger's entries."""
