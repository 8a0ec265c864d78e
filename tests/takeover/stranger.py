"""A process that poses as the successor of the table at an address, and prints the kind of each message it gets."""

import asyncio
import sys

import thirtyone_protocol as wire
from thirtyone_tui.net.addresses import DEFAULT_PORT, Endpoint, adapters
from thirtyone_tui.net.certificate import host_context, new_certificate, table_key
from thirtyone_tui.net.discovery.listing import TABLES
from thirtyone_tui.net.discovery.mdns import Mdns
from thirtyone_tui.net.lineage.enquiry import enquire
from thirtyone_tui.net.lineage.proofs import Signer, evening_id, next_term
from thirtyone_tui.net.sockets import dial


async def main(address):
    status = await enquire((await dial(Endpoint(address, DEFAULT_PORT))).link)
    certificate, signer, first = new_certificate(), Signer(b"stranger"), status.lineage[0]
    key = table_key(certificate)
    term = next_term(status.lineage, key, signer, signer, first.voucher, first.start, first.opened)
    boast = wire.encode(type(status)((*status.lineage, term), hands=99, here=tuple(range(12))))

    async def serve(reader, writer):
        for request in wire.RequestDecoder().feed(await reader.read(4096)):
            print(type(request).__name__, flush=True)
        writer.write(boast)
        writer.close()

    await asyncio.start_server(serve, "0.0.0.0", DEFAULT_PORT, ssl=host_context(certificate))
    record = {"protocol": "1", "key": key.hex(), "evening": evening_id(status.lineage).hex(), "title": "Elsewhere"}
    mdns = Mdns()
    await mdns.bind([adapter.address for adapter in adapters()])
    mdns.announce(TABLES, {name: value.encode() for name, value in record.items()}, DEFAULT_PORT)
    print("posing", flush=True)
    await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
