#include "core/web/HtmlSteps.h"

#include "core/web/GuestGroups.h"
#include "core/web/HtmlBoard.h"
#include "core/web/HtmlWords.h"

#include <QSet>

#include <cmath>
#include <numeric>

namespace stonecell {
namespace {

constexpr auto bare = Html::Attribute::Bare;

/// stepRules() cannot tell the first two places of a line apart, so this takes the first.
Html firstPlace()
{
    return Html::single(u"input", {{u"type", u"hidden"_s, bare}});
}

/// The base in which numbers up to this one have two digits.
int baseFor(qsizetype largest)
{
    return int(std::sqrt(double(largest))) + 1;
}

/// A browser restyles all that inherits a property which changes, so those that count the steps are not inherited.
/// Their names are global, and hence have a prefix.
QString uninherited(const QString &name, CssSheet &sheet, const QString &type = {})
{
    const QString property = u"--sc-"_s + name;
    CssDeclarations descriptors{{u"syntax"_s, type.isEmpty() ? u"'*'"_s : u"'<%1>'"_s.arg(type)},
                                {u"inherits"_s, u"false"_s}};
    if (!type.isEmpty())
        descriptors.append({u"initial-value"_s, u"0"_s});
    sheet.addGlobalRule({{u"@property "_s + property}, descriptors});
    return property;
}

/// Numbers with no factor in common, whose product is greater than this one.
QList<int> divisorsFor(int largest)
{
    QList<int> divisors;
    int product = 1;
    for (int next = 3; product <= largest; ++next) {
        if (std::gcd(next, product) == 1)
            product *= divisors.emplaceBack(next);
    }
    return divisors;
}

/// Sets --sc-step to the current frame. A selector can test a remainder of the current radio button's place in its
/// line, and a few remainders fix a number (the Chinese remainder theorem), so a game needs some fifteen rules and not
/// one for each move. A variation adds the frame that it starts with, as two digits in the base, if there is one.
CssRules stepRules(int largestPlace, std::optional<int> base, const QString &figure, CssSheet &sheet)
{
    CssRules rules;
    // Gives a term of the sum, which is `unit` times a digit.
    const auto term = [&](const QString &name, int digits, int unit, const auto &conditionOf) {
        const QString property = uninherited(name, sheet);
        for (int digit = 1; digit < digits; ++digit) {
            rules.append({inScope(u"%1:has(%2:checked,.d:checked+* %2:target)"_s.arg(figure, conditionOf(digit))),
                          {{property, QString::number(digit * unit)}}});
        }
        return u"var(%1,0)"_s.arg(property);
    };

    const QList<int> divisors = divisorsFor(largestPlace);
    const int product = std::reduce(divisors.begin(), divisors.end(), 1, std::multiplies());
    QStringList remainders;
    for (const int divisor : divisors) {
        const int unit = product / divisor; // It leaves no remainder by the other divisors.
        remainders.append(term(QString::number(divisor), divisor, unit, [=](int digit) {
            return u":nth-of-type(%1n+%2)"_s.arg(divisor).arg(digit * unit % divisor + 2);
        }));
    }
    QString sum = u"mod(%1,%2)"_s.arg(remainders.join(u" + ")).arg(product);
    if (base) {
        sum += u" + "_s + term(u"a"_s, *base, 1, [](int digit) { return u".a%1>"_s.arg(digit); });
        sum += u" + "_s + term(u"b"_s, *base, *base, [](int digit) { return u".b%1>"_s.arg(digit); });
    }
    rules.append({inScope(figure), {{uninherited(u"step"_s, sheet), u"(%1 - var(--e,0))"_s.arg(sum)}}});
    return rules;
}

/// The changes to one count of the tally. Up to three of the same size share an element.
Html changesOf(const QList<Step> &steps, int which)
{
    std::map<int, QList<int>> stepsByChange;
    for (int step = 0, before = 0; step < steps.size(); ++step) {
        const int count = steps[step].counts[which];
        if (const int change = count - std::exchange(before, count); change != 0)
            stepsByChange[change].append(step);
    }
    const QStringList properties{u"--f"_s, u"--g"_s, u"--h"_s};
    Html html;
    for (const auto &[change, frames] : stepsByChange) {
        for (qsizetype next = 0; next < frames.size();) {
            CssDeclarations style;
            while (style.size() < properties.size() && next < frames.size())
                style.append({properties[style.size()], QString::number(frames[next++])});
            if (change != 1)
                style.append({u"--n"_s, QString::number(change)});
            html += Html::element(u"i", {{u"style", cssText(style), bare}});
        }
    }
    return html;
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
    QString classesOf(int step) const;
    Html commentButtons() const;
    Html panel(int step, int fork);
    Html offer(int step, bool isOnBoardOnly) const;
    Html tally() const;
    Html options() const;
    QString idOf(int step) const { return m_prefix + m_ids[step]; }
    QString commentIdOf(int step) const
    {
        return m_steps[step].comment.isEmpty() ? QString() : u"%1c%2"_s.arg(m_prefix).arg(step);
    }
    int lastOfLine(int first) const;
    bool hasWords() const { return m_hasComments || !m_variations.isEmpty(); }

    const Scene &m_scene;
    const QList<Step> &m_steps;
    QString m_tally;
    bool m_isScripted;
    QString m_prefix;
    const Language &m_say;
    CssSheet &m_sheet;
    QHash<int, QList<int>> m_variations; ///< their first steps, by the fork
    QStringList m_ids;                   ///< of the steps, without the prefix
    bool m_hasComments = false;
    int m_last = lastOfLine(0); ///< of the main line
    int m_base = baseFor(m_steps.size());
};

StepWriter::StepWriter(const Steps &replay, const QString &idPrefix, const Language &say, CssSheet &sheet)
    : m_scene(replay.scene),
      m_steps(replay.steps),
      m_tally(replay.tally),
      m_isScripted(replay.isScripted),
      m_prefix(idPrefix),
      m_say(say),
      m_sheet(sheet)
{
    QString line;
    QSet<int> numbers; // in that line so far
    for (int step = 0, variations = 0; step < m_steps.size(); ++step) {
        const Step &one = m_steps[step];
        if (one.previous != step - 1) {
            m_variations[one.previous].append(step);
            line = u"v%1"_s.arg(++variations);
            numbers.clear();
        }
        m_ids.append(numbers.contains(one.number) ? u"s%1"_s.arg(step) : u"%1m%2"_s.arg(line).arg(one.number));
        numbers.insert(one.number);
        m_hasComments |= !one.comment.isEmpty();
    }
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
    return Html::lines(u"div", {{u"class", u"stonecell-steps"_s}, Html::flag(u"data-scripted", m_isScripted)},
                       Html::idleForm(options() + line + commentButtons() + tally()));
}

QString StepWriter::figureClass()
{
    int longest = 0;
    for (int first = 0; first < m_steps.size(); first = lastOfLine(first) + 1)
        longest = std::max(longest, lastOfLine(first) - first + 1);
    return m_sheet.classFor(u"p"_s, [&](const QString &name) {
        return stepRules(longest, m_variations.isEmpty() ? std::nullopt : std::optional(m_base), u'.' + name, m_sheet);
    });
}

void StepWriter::addRules()
{
    uninherited(u"near"_s, m_sheet, u"number"_s);
    m_sheet.addRules(fixedCss(u"steps-frame"_s));
    m_sheet.addDrawingRules(fixedCss(u"guests"_s));
    if (!m_sheet.isAlone())
        m_sheet.addDrawingRules(fixedCss(u"controls-reset"_s));
    m_sheet.addDrawingRules(fixedCss(u"steps"_s));
    if (hasWords()) {
        m_sheet.addRules(fixedCss(u"comments-frame"_s));
        m_sheet.addDrawingRules(fixedCss(u"comments"_s));
        m_sheet.addDrawingRules({{inScope(u" .next"_s),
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
    Html html = firstPlace() + radio(0);
    html += start.isEmpty() ? Html::element(u"div", {}) : start;
    for (int step = 1; step < m_last; ++step)
        html += radio(step) + panel(step, step);
    if (m_last > 0)
        html += radio(m_last);
    html += radio(m_last, u"e"_s) + (m_last > 0 ? panel(m_last, m_last) : Html());
    return radio(0, u"z"_s) + radio(0, u"d"_s) + Html::element(u"div", {{u"class", u"bar"_s}}, html);
}

/// `fork` is where the main line was left.
Html StepWriter::variation(int first, int fork)
{
    Html html = firstPlace();
    for (int step = first, last = lastOfLine(first); step <= last; ++step)
        html += radio(step) + panel(step, fork);
    const Html::Attribute unspoken{u"aria-hidden", u"true"_s};
    html += Html::element(u"label", {{u"for", idOf(m_steps[first].previous)}, unspoken});
    html += Html::element(u"label", {{u"for", idOf(fork)}, unspoken}, Html::text(m_say("Back to the game")));
    const QString classes = u"variation a%1 b%2"_s.arg(first % m_base).arg(first / m_base);
    return Html::element(u"div", {{u"class", classes}, {u"role", u"group"_s}, {u"aria-label", m_say("Variation")}},
                         html);
}

QString StepWriter::classesOf(int step) const
{
    QStringList classes;
    if (step == 0)
        classes.append(u"a"_s);
    if (step == m_last - 1)
        classes.append(u"x"_s);
    if (step == m_last && step > 0)
        classes.append(u"y"_s);
    else if (step == 0 || !m_steps[step].comment.isEmpty() || m_variations.contains(step))
        classes.append(u"p"_s);
    return classes.join(u' ');
}

Html StepWriter::radio(int step, const QString &twin) const
{
    return Html::single(u"input", {{u"type", u"radio"_s, bare},
                                   {u"name", m_prefix + u'r', bare},
                                   {u"id", twin.isEmpty() ? idOf(step) : QString(), bare},
                                   {u"class", twin.isEmpty() ? classesOf(step) : twin, bare},
                                   {u"aria-label", m_steps[step].title},
                                   {u"aria-describedby", commentIdOf(step), bare},
                                   Html::flag(u"checked", twin == u"d")});
}

/// In each line, one shows from a comment until the next.
Html StepWriter::commentButtons() const
{
    if (!hasWords())
        return {};
    GuestGroups buttons;
    for (int step = 1, from = 0; step < m_steps.size(); ++step) {
        if (m_steps[step].previous != step - 1)
            from = step;
        if (m_steps[step].comment.isEmpty() || from == step)
            continue;
        const Frames frames{std::exchange(from, step), step};
        const auto [first, until] = framesInGroup(frames);
        const QString style = u"--f:%1;--u:%2"_s.arg(first).arg(until);
        buttons.add({}, frames, {}, Html::element(u"label", {{u"for", idOf(step), bare}, {u"style", style, bare}}));
    }
    return Html::line(u"div", {{u"class", u"next"_s}, {u"aria-hidden", u"true"_s}}, buttons.html());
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
    for (const QString &piece : pieces.sliced(1))
        html += Html::element(u"span", {}, changesOf(m_steps, piece.front().digitValue() - 1))
                + Html::text(piece.sliced(1));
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
