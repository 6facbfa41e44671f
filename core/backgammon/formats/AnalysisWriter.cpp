#include "core/backgammon/formats/AnalysisText.h"

namespace stonecell::backgammon {
namespace {

QString equityText(const Evaluation &outcome)
{
    return outcome.equity.text() + (outcome.error ? u" (%1)"_s.arg(outcome.error->signedText()) : QString());
}

QString chanceLines(const Evaluation &outcome)
{
    const auto side = [](const Chances &one) {
        return u"%1 (G:%2 B:%3)"_s.arg(one.win.text(), one.gammon.text(), one.backgammon.text());
    };
    if (!outcome.chances)
        return {};
    return u"   Player:   %1\n   Opponent: %2\n"_s.arg(side(outcome.chances->front()), side(outcome.chances->back()));
}

QString cubeLines(const CubeDecision &cube)
{
    using enum CubeDecision::Action;
    QString text = cube.depth.isEmpty() ? QString() : u"Analyzed in %1\n"_s.arg(cube.depth);
    text += chanceLines(cube.outcomes[NoDouble]);
    if (cube.outcomes[Take].chances)
        text += u"Double/Take\n"_s + chanceLines(cube.outcomes[Take]);
    if (!cube.cubeless.isEmpty()) {
        text += u"Cubeless Equities: No Double="_s + cube.cubeless.first().text()
                + (cube.cubeless.size() > 1 ? u", Double="_s + cube.cubeless.last().text() : QString()) + u'\n';
    }
    text += u"No double:   %1\nDouble/%2: %3\nDouble/Pass: %4\n"_s.arg(
        equityText(cube.outcomes[NoDouble]), cube.countsBeaver ? u"Beaver"_s : u"Take"_s,
        equityText(cube.outcomes[Take]), equityText(cube.outcomes[Pass]));
    const QString doubling = cube.isTooGood() ? u"Too good"_s : cube.best() == NoDouble ? u"No double"_s : u"Double"_s;
    const QString response = cube.response() == Pass ? u"Pass"_s : cube.shouldBeaver ? u"Beaver"_s : u"Take"_s;
    return text + u"Best Cube action: %1 / %2\n"_s.arg(doubling, response);
}

} // namespace

QString writeAnalysis(const Analysis &analysis)
{
    QString text = u"Analysis: %1"_s.arg(analysis.program).trimmed() + u'\n';
    if (analysis.cube)
        text += cubeLines(*analysis.cube);
    int rank = 0;
    for (const auto &[play, depth, outcome] : analysis.candidates) {
        text += u"%1. %2  %3  %4:%5\n"_s.arg(QString::number(++rank), depth, play.isEmpty() ? u"Cannot move"_s : play,
                                             outcome.equity.isPercent ? u"MWC"_s : u"eq"_s, equityText(outcome));
        text += chanceLines(outcome);
    }
    return text;
}

} // namespace stonecell::backgammon
