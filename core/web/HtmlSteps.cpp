#include "core/web/HtmlSteps.h"

#include "core/web/CssLoop.h"
#include "core/web/HtmlBoard.h"
#include "core/web/HtmlWords.h"

#include <cmath>

namespace stonecell {
namespace {

constexpr auto bare = Html::Attribute::Bare;

/// The base in which numbers up to this one have two digits.
int baseFor(qsizetype largest)
{
    return int(std::sqrt(double(largest))) + 1;
}

/// Sets --place to that of the current radio button in its line, less two. A selector can test a remainder, and three
/// remainders fix a number (the Chinese remainder theorem), so a game needs some twenty rules and not one for each
/// move.
CssRules placeRules(int largest, const QString &figureClass)
{
    // Three numbers in a row have no factor in common if the first is odd.
    int first = 1;
    while (first * (first + 1) * (first + 2) <= largest)
        first += 2;
    const int product = first * (first + 1) * (first + 2);

    const QString figure = u'.' + figureClass;
    CssRules rules{
        {inScope(figure), {{u"--place"_s, u"mod(var(--r0,0) + var(--r1,0) + var(--r2,0),%1)"_s.arg(product)}}}};
    for (int which = 0; which < 3; ++which) {
        const int divisor = first + which;
        // These leave no remainder by the two other divisors.
        for (int value = product / divisor; value < product; value += product / divisor) {
            const QString current =
                u":has(:nth-of-type(%1n+%2):is(:checked,.d:checked~:target))"_s.arg(divisor).arg(value % divisor + 2);
            rules.append({inScope(figure + current), {{u"--r%1"_s.arg(which), QString::number(value)}}});
        }
    }
    return rules;
}

/// Sets --a and --k, two digits whose sum is the frame that the current variation starts with, plus one.
CssRules variationRules(int base, const QString &figureClass)
{
    CssRules rules;
    for (int digit = 1; digit < base; ++digit) {
        rules.append(
            {inScope(u".%1:has(.a%2>:checked)"_s.arg(figureClass).arg(digit)), {{u"--a"_s, QString::number(digit)}}});
        rules.append({inScope(u".%1:has(.b%2>:checked)"_s.arg(figureClass).arg(digit)),
                      {{u"--k"_s, QString::number(digit * base)}}});
    }
    return rules;
}

class StepWriter
{
public:
    StepWriter(const Steps &replay, const QString &idPrefix, const Language &say, CssSheet &sheet);

    Html write();
    QString figureClass();

private:
    void addRules();
    Html mainLine();
    Html variation(int first, int fork);
    Html radio(int step, const QString &twin = {}) const;
    Html panel(int step, int fork);
    Html offer(int step, bool isOnBoardOnly) const;
    Html tally() const;
    Html options() const;
    QString idOf(int step) const;
    QString commentIdOf(int step) const
    {
        return m_steps[step].comment.isEmpty() ? QString() : u"%1c%2"_s.arg(m_prefix).arg(step);
    }
    int lastOfLine(int first) const;

    const Scene &m_scene;
    const QList<Step> &m_steps;
    QString m_tally;
    QString m_prefix;
    const Language &m_say;
    CssSheet &m_sheet;
    QHash<int, QList<int>> m_variations; ///< their first steps, by the fork
    QHash<int, int> m_numbered;          ///< the first step of the main line with each number
    bool m_hasComments = false;
    int m_last = lastOfLine(0); ///< of the main line
    int m_base = baseFor(m_steps.size());
};

StepWriter::StepWriter(const Steps &replay, const QString &idPrefix, const Language &say, CssSheet &sheet)
    : m_scene(replay.scene),
      m_steps(replay.steps),
      m_tally(replay.tally),
      m_prefix(idPrefix),
      m_say(say),
      m_sheet(sheet)
{
    for (int step = 0; step < m_steps.size(); ++step) {
        if (m_steps[step].previous != step - 1)
            m_variations[m_steps[step].previous].append(step);
        if (step <= m_last && !m_numbered.contains(m_steps[step].number))
            m_numbered.insert(m_steps[step].number, step);
        m_hasComments |= !m_steps[step].comment.isEmpty();
    }
}

QString StepWriter::idOf(int step) const
{
    const int number = m_steps[step].number;
    return m_prefix + (m_numbered.value(number, -1) == step ? u"m%1"_s.arg(number) : u"s%1"_s.arg(step));
}

int StepWriter::lastOfLine(int first) const
{
    int last = first;
    while (last + 1 < m_steps.size() && m_steps[last + 1].previous == last)
        ++last;
    return last;
}

Html StepWriter::write()
{
    addRules();
    const Html line =
        Html::lines(u"div", {{u"class", u"line"_s}, {u"role", u"radiogroup"_s}, {u"aria-label", m_say("Moves")}},
                    mainLine() + Html::newline());
    return Html::lines(u"div", {{u"class", u"stonecell-steps"_s}}, Html::idleForm(options() + line) + tally());
}

QString StepWriter::figureClass()
{
    int longest = 0;
    for (int first = 0; first < m_steps.size(); first = lastOfLine(first) + 1)
        longest = std::max(longest, lastOfLine(first) - first + 1);
    return m_sheet.classFor(u"p"_s, [&](const QString &name) {
        return placeRules(longest + 1, name) + (m_variations.isEmpty() ? CssRules() : variationRules(m_base, name));
    });
}

void StepWriter::addRules()
{
    m_sheet.declareTypes();
    m_sheet.addRules(fixedCss(u"steps-frame"_s));
    if (!m_sheet.isAlone())
        m_sheet.addDrawingRules(fixedCss(u"controls-reset"_s));
    m_sheet.addDrawingRules(fixedCss(u"steps"_s));
    if (m_hasComments || !m_variations.isEmpty()) {
        m_sheet.addRules(fixedCss(u"comments-frame"_s));
        m_sheet.addDrawingRules(fixedCss(u"comments"_s));
        m_sheet.addDrawingRules({{inScope(u" .line"_s),
                                  {{u"--comment"_s, cssString(m_say("Comment|a button that goes to the next one"))}}}});
    }
    if (!m_variations.isEmpty()) {
        m_sheet.addDrawingRules(fixedCss(u"overlay"_s));
        m_sheet.addDrawingRules(fixedCss(u"variations"_s));
    }
}

/// The arrow keys go round a group of radio buttons, so at each end a twin catches them. A second twin of the start is
/// checked until the reader has stepped, which lets a link name another step.
Html StepWriter::mainLine()
{
    const Html start = panel(0, 0);
    Html html = radio(0, u"z"_s) + radio(0, u"d"_s) + radio(0);
    html += start.isEmpty() ? Html::element(u"div", {}) : start;
    for (int step = 1; step < m_last; ++step)
        html += radio(step) + panel(step, step);
    if (m_last > 0)
        html += radio(m_last);
    return html + radio(m_last, u"e"_s) + (m_last > 0 ? panel(m_last, m_last) : Html());
}

/// `fork` is where the main line was left.
Html StepWriter::variation(int first, int fork)
{
    // placeRules() cannot tell the first two places apart.
    Html html = Html::single(u"input", {{u"type", u"hidden"_s}});
    for (int step = first, last = lastOfLine(first); step <= last; ++step)
        html += radio(step) + panel(step, fork);
    const Html::Attribute unspoken{u"aria-hidden", u"true"_s};
    html += Html::element(u"label", {{u"for", idOf(m_steps[first].previous)}, unspoken});
    html += Html::element(u"label", {{u"for", idOf(fork)}, unspoken}, Html::text(m_say("Back to the game")));
    const QString classes = u"variation a%1 b%2"_s.arg((first + 1) % m_base).arg((first + 1) / m_base);
    return Html::element(u"div", {{u"class", classes}, {u"role", u"group"_s}, {u"aria-label", m_say("Variation")}},
                         html);
}

Html StepWriter::radio(int step, const QString &twin) const
{
    const bool isNextComment = step > 0 && !m_steps[step].comment.isEmpty() && (step != m_last || !twin.isEmpty());
    const QString classes = isNextComment ? QString(twin + u" c"_s).trimmed() : twin;
    return Html::single(u"input", {{u"type", u"radio"_s, bare},
                                   {u"name", m_prefix + u'r', bare},
                                   {u"id", twin.isEmpty() ? idOf(step) : QString(), bare},
                                   {u"class", classes, bare},
                                   {u"aria-label", m_steps[step].title},
                                   {u"aria-describedby", commentIdOf(step), bare},
                                   Html::flag(u"checked", twin == u"d")});
}

/// What shows while the step is the current one, and then the variations that start from it.
Html StepWriter::panel(int step, int fork)
{
    Html words;
    Html lines;
    for (const int first : m_variations.value(step)) {
        words += offer(first, false);
        lines += variation(first, fork);
    }
    if (!lines.isEmpty() && lastOfLine(step) > step)
        words += offer(step + 1, true);
    if (!m_steps[step].comment.isEmpty()) {
        constexpr int branchesInRow = 2; // More would push the comment out of sight.
        const Html comment =
            Html::element(u"div", {{u"id", commentIdOf(step), bare}}, htmlParagraphs(m_steps[step].comment));
        words = m_variations.value(step).size() > branchesInRow ? comment + words : words + comment;
    }
    if (words.isEmpty())
        return words;
    return Html::element(u"div", {}, Html::element(u"div", {{u"tabindex", u"0"_s, bare}}, words) + lines);
}

Html StepWriter::offer(int step, bool isOnBoardOnly) const
{
    const std::optional<QPoint> cell = m_steps[step].cell;
    const Html mark =
        cell ? Html::element(u"i", {{u"class", u"over"_s}, {u"style", cssText(overlayStyle(m_scene, *cell))}}) : Html();
    return Html::element(u"label", {{u"for", idOf(step)}, {u"aria-hidden", u"true"_s}},
                         isOnBoardOnly ? mark : Html::element(u"b", {}, Html::text(m_steps[step].title)) + mark);
}

/// A screen reader has this from the steps' titles.
Html StepWriter::tally() const
{
    if (m_tally.isEmpty())
        return {};
    m_sheet.addDrawingRules(fixedCss(u"tally"_s));
    const QStringList pieces = m_tally.split(u'%');
    Html html = Html::text(pieces.first());
    for (const QString &piece : pieces.sliced(1)) {
        const int which = piece.front().digitValue() - 1;
        Html values;
        for (int step = 0, before = 0; step < m_steps.size(); ++step) {
            const int count = m_steps[step].counts[which];
            const int change = count - std::exchange(before, count);
            CssDeclarations style = framesStyle({step, Frames::never});
            if (change != 1)
                style.append({u"--n"_s, QString::number(change)});
            if (change != 0)
                values += Html::element(u"i", {{u"style", cssText(style), bare}});
        }
        html += Html::element(u"span", {}, values) + Html::text(piece.sliced(1));
    }
    return Html::line(u"p", {{u"aria-hidden", u"true"_s}}, html);
}

Html StepWriter::options() const
{
    const auto box = [](const QString &className, const QString &text) {
        return Html::line(u"label", {{u"class", className}},
                          Html::single(u"input", {{u"type", u"checkbox"_s}})
                              + Html::element(u"span", {}, Html::text(text)));
    };
    Html html = box(u"list"_s, m_say("List the moves"));
    html += box(u"keys skip"_s, m_hasComments ? m_say("Arrow keys skip to the comments and the ends")
                                              : m_say("Arrow keys skip to the ends"));
    return m_variations.isEmpty() ? html : html + box(u"keys enter"_s, m_say("Arrow keys enter the variations"));
}

} // namespace

HtmlSteps htmlSteps(const Steps &replay, const QString &idPrefix, const Language &say, CssSheet &sheet)
{
    StepWriter writer(replay, idPrefix, say, sheet);
    const Html controls = writer.write();
    const QString measures = overlayClass(replay.scene, sheet);
    return {controls, u"stonecell-replay %1 %2"_s.arg(writer.figureClass(), measures)};
}

} // namespace stonecell
