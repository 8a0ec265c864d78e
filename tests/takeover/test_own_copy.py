from random import Random

from tests.net.loopback import eventually, laptop
from thirtyone_tui.app.own_seats import own_tickets
from thirtyone_tui.app.takeover.moves import keep_as_guest
from thirtyone_tui.host.options import HostOptions
from thirtyone_tui.host.saved_evenings import SavedEvenings
from thirtyone_tui.host.table.hosts.term import Credentials
from thirtyone_tui.net.lineage.proofs import host_signer


async def test_the_copy_that_an_old_host_makes_from_its_journal_keeps_the_password_and_the_phones():
    async with laptop(
        "host", "--port", "0", "--web", "0", "--password", "pear", "--bots", "1", "--start-at", "2"
    ) as ann:
        session = await ann.host("Ann")
        await eventually(lambda: session.state.view and session.state.room.hosts)
    journal, table = SavedEvenings(solo=False).resume(HostOptions(headless=True).setup(""), Random(), None)
    journal.close()
    keys = journal.keys
    table.term.credentials = Credentials(keys.lineage, host_signer(keys.certificate))
    held, copy = keep_as_guest(keys, table.term, None, own_tickets(keys, "Ann"))
    held.release()
    assert (copy.whole.head.password, copy.whole.head.phones) == (True, True)
