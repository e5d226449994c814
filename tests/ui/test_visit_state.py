import weakref

from thermoviz.examples import Text
from thermoviz.ui.visit import Visit


def test_a_reload_never_passes_an_old_paste_off_as_the_uploaded_file():
    visit = Visit()
    visit.paste("Snow melts.")
    visit.open_text(Text("lava.txt", "Lava cools."))
    parameters = {name: value for name, value in visit.link().parameters().items() if value}

    reloaded = Visit()
    reloaded.resume(parameters, "Snow melts.")
    assert reloaded.text.title == "Why glaciers flow"
    assert reloaded.draft == "Snow melts."
    assert "Upload it again" in reloaded.link_notes[0]


def test_a_text_that_cannot_be_analysed_leaves_the_last_one():
    visit = Visit()
    visit.paste("Snow melts.")
    visit.paste("?!")
    assert (visit.text.body, visit.draft) == ("Snow melts.", "?!")
    assert visit.analysis().words == ["snow", "melts"]
    assert "no words" in visit.messages[0]


def test_what_is_forgotten_on_a_disconnect_is_worked_out_again():
    visit = Visit()
    visit.paste("Snow melts.")
    held = weakref.ref(visit.analysis())
    visit.forget()
    assert held() is None
    assert visit.analysis().words == ["snow", "melts"]
