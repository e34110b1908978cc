import pickle

from generator.wording import Wording, worded


def test_a_message_from_a_worker_can_still_name_its_setting_as_the_browser_does():
    sent = pickle.loads(pickle.dumps(Wording("use a {margin} below {most} mm", most=9)))
    assert (sent, worded(sent, str.title)) == ("use a --margin below 9 mm", "use a Margin below 9 mm")
