#include "core/web/HtmlTrial.h"

#include "core/web/HtmlBoard.h"
#include "core/web/HtmlWords.h"

#include <QSet>

namespace stonecell {
namespace {

class TrialWriter
{
public:
    TrialWriter(const Trial &trial, const Language &say, CssSheet &sheet);

    Html controls(const QString &idPrefix);
    Html words() const;
    CssRules rules(const QString &problemClass) const;

private:
    Html turn(qsizetype depth) const;
    Html rows(const QString &group) const;
    QString nameOf(QPoint cell) const;
    QString boxAt(QPoint cell) const { return u"[aria-label='%1']"_s.arg(nameOf(cell)); }

    const Scene &m_scene;
    const Tries &m_tries;
    const Language &m_say;
    CssSheet &m_sheet;
    QList<int> m_depths;          ///< of each outcome: the turns that lead to it
    QList<QSet<QPoint>> m_offers; ///< by depth: the cells that are free after any of its outcomes
};

TrialWriter::TrialWriter(const Trial &trial, const Language &say, CssSheet &sheet)
    : m_scene(trial.scene), m_tries(trial.tries), m_say(say), m_sheet(sheet)
{
    for (const Outcome &outcome : m_tries.outcomes) {
        const int depth = m_depths.emplaceBack(outcome.previous < 0 ? 0 : m_depths.at(outcome.previous) + 1);
        if (outcome.freeCells.isEmpty())
            continue;
        m_offers.resize(std::max<qsizetype>(m_offers.size(), depth + 1));
        m_offers[depth] += QSet<QPoint>(outcome.freeCells.begin(), outcome.freeCells.end());
    }
}

QString TrialWriter::nameOf(QPoint cell) const
{
    const QPoint within = cell - m_tries.area.topLeft();
    return m_tries.cellNames[within.y() * m_tries.area.width() + within.x()];
}

Html TrialWriter::controls(const QString &idPrefix)
{
    m_sheet.addRules(fixedCss(u"trial-frame"_s));
    if (m_sheet.isAlone())
        m_sheet.addRules(fixedCss(u"trial-alone"_s));
    else
        m_sheet.addDrawingRules(fixedCss(u"controls-reset"_s));
    m_sheet.addDrawingRules(fixedCss(u"overlay"_s));
    m_sheet.addDrawingRules(fixedCss(u"trial"_s));
    m_sheet.addDrawingRules({{inScope(u" .turn :checked::after"_s), {{u"content"_s, cssString(m_say("Undo"))}}}});
    for (int row = 1; row <= m_tries.area.height(); ++row)
        m_sheet.addDrawingRules({{inScope(u" .rows:has(:nth-child(%1):checked)~.turn>:nth-child(%1)"_s.arg(row)),
                                  {{u"--row"_s, u"visible"_s}, {u"outline-width"_s, u"2px"_s}}}});

    Html html = rows(idPrefix + u'r');
    for (qsizetype depth = 0; depth < m_offers.size(); ++depth)
        html += turn(depth);
    html += Html::line(u"button", {{u"type", u"reset"_s}}, Html::text(m_say("Try again")));
    html += Html::line(u"p", {{u"aria-hidden", u"true"_s}}, Html::text(m_say("Choose a point to play there.")));
    return Html::idleForm(html);
}

Html TrialWriter::rows(const QString &group) const
{
    Html html;
    for (const QString &name : m_tries.rowNames)
        html += Html::single(u"input", {{u"type", u"radio"_s}, {u"name", group}, {u"aria-label", name}});
    const QString help = m_say("Arrow keys choose a row and Tab a point. Space plays it, and again takes it back.");
    return Html::line(u"div", {{u"class", u"rows"_s}, {u"role", u"radiogroup"_s}, {u"aria-label", help}}, html);
}

Html TrialWriter::turn(qsizetype depth) const
{
    const QRect area = m_tries.area;
    Html html;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        Html row;
        for (int x = area.left(); x <= area.right(); ++x) {
            row += m_offers[depth].contains({x, y})
                       ? Html::single(u"input", {{u"type", u"checkbox"_s, Html::Attribute::Bare},
                                                 {u"aria-label", nameOf({x, y}), Html::Attribute::Bare}})
                       : Html::element(u"i", {});
        }
        html += Html::element(u"div", {}, row);
    }
    return Html::line(u"div", {{u"class", u"over turn t%1"_s.arg(depth)}}, html);
}

Html TrialWriter::words() const
{
    Html html;
    const auto add = [&html](const QString &when, const QString &className, const Html &content) {
        html +=
            Html::lines(u"div", {{u"class", className}, {u"style", u"display:var(--%1,none)"_s.arg(when)}}, content);
    };
    for (qsizetype i = 1; i < m_tries.outcomes.size(); ++i) {
        const Outcome &outcome = m_tries.outcomes[i];
        if (outcome.verdict == Outcome::Verdict::None) {
            add(u"s%1"_s.arg(i), {}, htmlParagraphs(outcome.words));
            continue;
        }
        const bool isRight = outcome.verdict == Outcome::Verdict::Right;
        const Paragraph verdict{isRight ? m_say("Right.|the verdict on a try") : m_say("Wrong.|the verdict on a try")};
        add(u"s%1"_s.arg(i), isRight ? u"stonecell-right"_s : u"stonecell-wrong"_s,
            htmlParagraphs(QList{verdict} + outcome.words));
    }
    add(u"lost"_s, u"stonecell-unknown"_s, htmlParagraphs({Paragraph{m_say("The record does not have this move.")}}));
    return Html::lines(u"div", {{u"class", u"stonecell-outcome"_s, Html::Attribute::Scoped}, {u"role", u"status"_s}},
                       html);
}

/// A longer line has a longer selector, and so outranks those that lead to it.
CssRules TrialWriter::rules(const QString &problemClass) const
{
    const QString problem = u'.' + problemClass;
    CssRules rules{{{problem + u":has("_s, u")"_s},
                    overlayStyle(m_scene, m_tries.area.topLeft())
                        + CssDeclarations{{u"--frame"_s, u"0"_s},
                                          {u"--columns"_s, QString::number(m_tries.area.width())},
                                          {u"--piece"_s, m_tries.pieceColor.hex()}}},
                   {{problem + u":has("_s, u" .turn :checked)"_s}, {{u"--lost"_s, u"block"_s}}}};
    QStringList paths{QString()};
    for (qsizetype i = 1; i < m_tries.outcomes.size(); ++i) {
        const Outcome &outcome = m_tries.outcomes[i];
        const int depth = m_depths[i];
        const QString path = paths.emplaceBack(paths.at(outcome.previous)
                                               + u":has(.t%1 %2:checked)"_s.arg(depth - 1).arg(boxAt(outcome.cell)));
        const auto selector = [&](const QString &rest) {
            return QStringList{problem + path + u":has("_s, u')' + rest};
        };

        // The two animations are alike. A change of name is what starts one afresh.
        const QString frame = QString::number(outcome.frame);
        rules.append({selector({}),
                      {{u"--frame"_s, outcome.hasReply ? u"calc(%1 - var(--lag,0))"_s.arg(frame) : frame},
                       {u"--reply"_s, u"stonecell-reply%1"_s.arg(depth % 2)}}});
        rules.append({selector(u":not(:has(.t%1 :checked))"_s.arg(depth)),
                      {{u"--s%1"_s.arg(i), u"block"_s}, {u"--lost"_s, u"none"_s}}});
        if (outcome.freeCells.isEmpty())
            continue;

        rules.append({selector(u" .t%1"_s.arg(depth)), {{u"display"_s, u"block"_s}}});
        QStringList taken;
        for (const QPoint cell : m_offers[depth] - QSet<QPoint>(outcome.freeCells.begin(), outcome.freeCells.end()))
            taken.append(boxAt(cell));
        taken.sort();
        if (!taken.isEmpty())
            rules.append({selector(u" .t%1 :is(%2)"_s.arg(depth).arg(taken.join(u','))),
                          {{u"--row"_s, u"hidden"_s}, {u"--point"_s, u"hidden"_s}}});
    }
    return rules;
}

} // namespace

HtmlTrial htmlTrial(const Trial &trial, const QString &idPrefix, const Language &say, CssSheet &sheet)
{
    TrialWriter writer(trial, say, sheet);
    return {writer.controls(idPrefix), writer.words(),
            sheet.classFor(u"trial"_s, [&writer](const QString &name) { return writer.rules(name); })};
}

} // namespace stonecell
