from thermoviz.ui.shell import start_page

start_page()
