#!/bin/sh
# Rebuild the shipped vocabularies from the corpus folder. docs/vocabularies.md has the full credits.
set -eu
corpus=$1
en=$corpus/en

fit() {
    name=$1
    shift
    thermoviz fit "$@" --output "thermoviz/vocabulary/tables/$name.tvocab"
}

papers="Open-access papers: their authors; PLOS, BioMed Central, Elsevier Labs, CRAFT, ScisummNet, the American National Corpus project"
abstracts="Abstracts: their authors and arXiv"
books="Public-domain books: their authors and translators; Standard Ebooks"
news="News: Wikinews contributors; OneStopEnglish (Vajjala and Lučić); Australian Broadcasting Commission"
government="Speeches and reports: UN General Debate Corpus (Jankin, Baturo and Dasandi); US presidents and agencies; Senedd Cymru; House of Commons of Canada"
meetings="Meetings: the AMI and ICSI corpora; QMSum (Zhong and others)"

# English comes first: the fields are smoothed toward it.
fit en "$en" --language en --parent wordfreq \
    --source "Encyclopedia articles: Wikipedia contributors" \
    --source "Textbooks: OpenStax, Rice University, and their authors; access for free at openstax.org" \
    --source "Travel guides, essays and blogs: the American National Corpus project; 18F" \
    --source "$books" --source "$papers" --source "$abstracts" \
    --source "$news" --source "$government" --source "$meetings"
fit science "$en"/academic-* "$en"/abstracts-* --parent en --source "$papers" --source "$abstracts"
fit fiction "$en"/fiction-* --parent en --source "$books"
fit public-affairs "$en"/news-* "$en"/government-* --parent en --source "$news" --source "$government"
fit conversation "$en"/spoken-* --parent en --source "$meetings"

# Two million words of old novels give a sound b but a dated p, so wordfreq gives nine tenths of p.
novels() {
    fit "$1" "$corpus/$1" --language "$1" --parent wordfreq --smoothing 18000000 \
        --source "Novels of 1840 to 1920: their authors; ELTeC, edited by $2"
}
novels fr "Christof Schöch and Lou Burnard"
novels es "Borja Navarro Colorado"
novels de "Fotis Jannidis, Leo Konle and Carolin Odebrecht"
