#include "core/web/HtmlFigures.h"

#include "core/base/Strings.h"
#include "core/scene/Pixels.h"
#include "core/web/HtmlApplet.h"
#include "core/web/HtmlBoard.h"
#include "core/web/HtmlSteps.h"
#include "core/web/Loop.h"
#include "core/web/Markup.h"

#include <span>

namespace stonecell {
namespace {

// These wrap figures, so the scope class is on the same element or within it. A wide window has the commentary beside
// its figure, which stays in view while it is read.
constexpr QStringView commentaryRules =
    u".stonecell-commentary:has(+$,+*>$),$+.stonecell-commentary{max-width:36em;margin:1.5em auto;text-align:start;"
    u"overflow-wrap:anywhere}\n"
    u".stonecell-commentary:has(+$,+*>$)>p,$+.stonecell-commentary>p{margin:0 0 .75em;white-space:pre-line}";

constexpr QStringView sectionRules =
    u".stonecell-section:has(>$){display:flex;flex-wrap:wrap;justify-content:center;align-items:flex-start;"
    u"gap:1em 2.5em;margin:2.5em auto}\n"
    u".stonecell-section>${flex:0 1 %1px;min-width:0;margin:0}\n"
    u".stonecell-section>$+.stonecell-commentary{flex:1 1 18em;margin:0}\n"
    u"@media(min-width:calc(%1px + 24em)){.stonecell-section>${position:sticky;top:1em}}\n"
    u"@media print{.stonecell-section:has(>$){display:block;margin:1.5em auto}"
    u".stonecell-section>${position:static;margin:0 auto 1em}.stonecell-section>$+.stonecell-commentary{margin:auto}}";

constexpr QStringView problemRules =
    u".stonecell-problems:has(>*>$){display:flex;flex-wrap:wrap;justify-content:center;gap:0 2.5em}\n"
    u".stonecell-problem:has(>$){flex:0 1 max(20em,%1px);min-width:0;margin-bottom:1.5em;break-inside:avoid}\n"
    u".stonecell-problem $+.stonecell-commentary{margin:-.75em auto 1em;text-align:center}\n"
    u".stonecell-answer:has(>$)>summary{width:max-content;margin:auto;padding:.5em 1.2em;border:1px solid #888;"
    u"border-radius:.4em;cursor:pointer}\n"
    u"@media print{.stonecell-answer:has(>$):not([open]){display:none}}";

constexpr QStringView headingRules =
    u"$.stonecell-heading{margin:2.5em auto 0;max-width:40rem;overflow-wrap:anywhere;break-after:avoid}\n"
    u"$.stonecell-heading>h2{margin:0;font-size:1.15em;line-height:1.25}\n"
    u"$.stonecell-heading>p{margin:.3em 0 0;font-size:.9em}";

constexpr QStringView pauseRules =
    u"$:has(.stonecell-pause :checked)>.stonecell-board{animation-play-state:paused}\n"
    u"$>.stonecell-pause{display:inline-flex;align-items:center;gap:.4em;padding:.6em;cursor:pointer}\n"
    u"@media print,(prefers-reduced-motion:reduce){$>.stonecell-pause{display:none}}";

// Paper is light, whatever the screen is.
constexpr QStringView schemeRules =
    u"$>.stonecell-board.stonecell-dark{display:none}\n"
    u"@media screen and (prefers-color-scheme:dark){$>.stonecell-board.stonecell-dark{display:block}"
    u"$>.stonecell-board.stonecell-light{display:none}}";

/// It stands for the scope class until all the rules are known. No text can hold it, since escaping removes it.
constexpr QChar scopeMark = u'\x01';

QString figureCaption(const Figure &figure)
{
    QStringList parts;
    if (!figure.caption.isEmpty())
        parts.append(u"<span class=\"stonecell-caption\">%1</span>"_s.arg(escapeHtml(figure.caption)));
    if (!figure.notes.isEmpty())
        parts.append(u"<span class=\"stonecell-notes\">%1</span>"_s.arg(escapeHtml(figure.notes.join(u"; "))));
    // Links lie here, since nobody could reach them by keyboard or screen reader within the hidden drawing.
    QStringList links;
    for (const Link &link : figure.links)
        links.append(u"<a href=\"%1\">%2</a>"_s.arg(escapeHtml(link.address), escapeHtml(link.text)));
    if (!links.isEmpty())
        parts.append(u"<span class=\"stonecell-links\">%1</span>"_s.arg(links.join(u" · ")));
    return parts.isEmpty() ? QString() : u"<figcaption>%1</figcaption>\n"_s.arg(parts.join(u' '));
}

QString commentary(const QList<Paragraph> &paragraphs)
{
    QString html;
    for (const Paragraph &paragraph : paragraphs) {
        QStringList parts{paragraph.lead.isEmpty() ? QString() : u"<b>%1</b>"_s.arg(escapeHtml(paragraph.lead)),
                          escapeHtml(paragraph.text)};
        parts.removeAll(QString());
        html += u"<p%1>%2</p>\n"_s.arg(directionOf(paragraph.text), parts.join(u"\u2002"));
    }
    return u"<div class=\"stonecell-commentary\">\n%1</div>\n"_s.arg(html);
}

class FigureWriter
{
public:
    FigureWriter(const Page &page, CssUse use, bool showsTitle) : m_page(page), m_sheet(use), m_showsTitle(showsTitle)
    {}

    HtmlFigures write();

private:
    QString part(std::span<const Figure> figures);
    QString heading(const Heading &words);
    QString article(std::span<const Figure> figures);
    QString problems(std::span<const Figure> figures);
    QString figure(const Figure &figure);
    QString boards(const Figure &figure);
    QString controls(const Figure &figure, const QString &board);
    QString withCommentary(const Figure &one);
    int widestBoard() const;

    const Page &m_page;
    CssSheet m_sheet;
    bool m_showsTitle;
    int m_replays = 0;
    int m_widestBoard = widestBoard();
};

HtmlFigures FigureWriter::write()
{
    QString html = m_showsTitle ? heading({m_page.title}) : QString();
    if (!m_page.introduction.isEmpty()) {
        m_sheet.addRules(commentaryRules.toString());
        html += commentary(m_page.introduction);
    }
    for (auto first = m_page.figures.begin(); first != m_page.figures.end();) {
        const auto next =
            std::find_if(first + 1, m_page.figures.end(), [](const Figure &one) { return one.heading.has_value(); });
        html += part({&*first, size_t(next - first)});
        first = next;
    }
    const Css css = m_sheet.finish();
    // Quicker than replace(), which looks for a character one at a time.
    return {css, html.split(scopeMark).join(css.scopeClasses)};
}

/// The figures from one heading to the next.
QString FigureWriter::part(std::span<const Figure> figures)
{
    QString html = figures.front().heading ? heading(*figures.front().heading) : QString();
    const bool hasWords = std::ranges::any_of(figures, [](const Figure &one) { return !one.commentary.isEmpty(); });
    if (hasWords)
        m_sheet.addRules(commentaryRules.toString());
    if (figures.front().role == FigureRole::Question)
        return html + problems(figures);
    if (hasWords)
        return html + article(figures);
    for (const Figure &one : figures)
        html += figure(one);
    return html;
}

QString FigureWriter::heading(const Heading &words)
{
    m_sheet.addRules(headingRules.toString());
    const QString details = escapeHtml(words.details.join(u"\u00a0· "));
    return u"<div class=\"stonecell-heading %1\"><h2>%2</h2>%3</div>\n"_s.arg(
        scopeMark, escapeHtml(words.title), details.isEmpty() ? details : u"<p>%1</p>"_s.arg(details));
}

QString FigureWriter::article(std::span<const Figure> figures)
{
    m_sheet.addRules(sectionRules.arg(QString::number(m_widestBoard)));
    QString html;
    for (const Figure &one : figures) {
        // Even an empty commentary takes its column, which keeps the figures in line.
        html += one.steps.isEmpty() ? u"<div class=\"stonecell-section%1\">\n%2%3</div>\n"_s.arg(
                                          one.role == FigureRole::Variation ? u" stonecell-variation"_s : QString(),
                                          figure(one), commentary(one.commentary))
                                    : withCommentary(one);
    }
    return html;
}

QString FigureWriter::problems(std::span<const Figure> figures)
{
    m_sheet.addRules(problemRules.arg(QString::number(m_widestBoard)));
    QString html;
    for (auto next = figures.begin(); next != figures.end();) {
        html += u"<div class=\"stonecell-problem\">\n"_s + withCommentary(*next++);
        QString answers;
        while (next != figures.end() && next->role == FigureRole::Answer)
            answers += withCommentary(*next++);
        if (!answers.isEmpty()) {
            html += u"<details class=\"stonecell-answer\"><summary>%1</summary>\n%2</details>\n"_s.arg(
                escapeHtml(Tr::tr("Answer")), answers);
        }
        html += u"</div>\n"_s;
    }
    return u"<div class=\"stonecell-problems\">\n%1</div>\n"_s.arg(html);
}

QString FigureWriter::figure(const Figure &figure)
{
    const QString board = boards(figure);
    const QString description = escapeHtml(figure.description);
    if (figure.isInline) {
        m_sheet.addRules(u"$.stonecell-tile{display:inline-block;margin:0;vertical-align:middle}"_s);
        return u"<span class=\"stonecell stonecell-tile %1\" role=\"img\" aria-label=\"%2\">%3</span>\n"_s.arg(
            scopeMark, description, board);
    }
    if (!figure.links.isEmpty())
        m_sheet.addRules(u"$ .stonecell-links{display:block;font-size:.9em}"_s);
    const QString script = figure.applet ? u"<script>\n%1\n</script>\n"_s.arg(figure.applet->script) : QString();
    return u"<figure class=\"stonecell %1\">\n<p class=\"stonecell-description\">%2</p>\n%3\n%4%5</figure>\n%6"_s.arg(
        scopeMark, description, board, controls(figure, board), figureCaption(figure), script);
}

QString FigureWriter::boards(const Figure &figure)
{
    if (figure.applet)
        return htmlAppletBoard(figure.scene, m_sheet);
    if (!figure.darkScene)
        return htmlBoard(figure.scene, figure.isInline, m_sheet);
    m_sheet.addDrawingRules(schemeRules.toString());
    const QString light = htmlBoard(figure.scene, figure.isInline, m_sheet, u"stonecell-light"_s);
    return light + htmlBoard(*figure.darkScene, figure.isInline, m_sheet, u"stonecell-dark"_s);
}

QString FigureWriter::controls(const Figure &figure, const QString &board)
{
    if (figure.applet) {
        m_sheet.addRules(figure.applet->css);
        return u"<div data-applet=\"%1\"></div>\n"_s.arg(escapeHtml(figure.applet->data));
    }
    if (figure.loopFrames > 0) {
        m_sheet.addRules(loopRules(u"$>.stonecell-board"_s, figure));
        m_sheet.addRules(pauseRules.toString());
        return u"<label class=\"stonecell-pause\"><input type=\"checkbox\">%1</label>\n"_s.arg(
            escapeHtml(Tr::tr("Pause")));
    }
    if (figure.steps.isEmpty())
        return {};
    const QStringList identity{
        QString::number(++m_replays), m_page.title, m_page.details.join(u' '), figure.caption, board,
        m_sheet.finish().scopeClasses};
    return htmlSteps(figure.steps, identity.join(u'\n'), m_sheet);
}

QString FigureWriter::withCommentary(const Figure &one)
{
    return figure(one) + (one.commentary.isEmpty() ? QString() : commentary(one.commentary));
}

int FigureWriter::widestBoard() const
{
    int widest = 0;
    for (const Figure &one : m_page.figures)
        widest = std::max(widest, PixelGrid(one.scene, one.scene.cellSize).size().width());
    constexpr int rounding = 3; // A board's container is a little wider than its pixels.
    constexpr int narrowestCaption = 240;
    return std::max(widest + rounding, narrowestCaption);
}

} // namespace

HtmlFigures htmlFigures(const Page &page, CssUse use, bool showsTitle)
{
    return FigureWriter(page, use, showsTitle).write();
}

} // namespace stonecell
