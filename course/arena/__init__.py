"""Bots against bots: `tanks arena` and `tanks tournament`. The game itself is `game.versus`.

entrants       a bot's source, and where it may run
boxed_brain    a bot in the wasm box, on fuel
fights         one match, and its result
crew           many matches at once, on every core
film           a match as sprites, for a page to show
class_bots     each student's bot, from a download, and which are alike
league         who plays whom, the ratings and the bracket
journal        the matches played so far, in the output folder
publishing     the page and the gradebook
"""
