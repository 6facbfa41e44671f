#include "core/web/HtmlBlocks.h"

#include "core/io/Files.h"
#include "core/scene/Pixels.h"
#include "core/web/CssLoop.h"
#include "core/web/HtmlBoard.h"
#include "core/web/HtmlPlayer.h"
#include "core/web/HtmlSteps.h"
#include "core/web/HtmlTable.h"
#include "core/web/HtmlTrial.h"
#include "core/web/HtmlWords.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

constexpr int narrowestCaption = 240; // in pixels

/// From a folder of the resources. The player's serves a whole page, and a replay's all that stand before it.
Html bundledScript(const QString &name)
{
    return Html::script(QString::fromUtf8(readFile(u":/%1/%1.js"_s.arg(name)).value()));
}

Html part(const QString &className, const Html &content)
{
    return content.isEmpty() ? content : Html::element(u"span", {{u"class", className}}, content);
}

Html captionOf(const Figure &figure, const QString &anchorPrefix, const Language &say)
{
    Html lines;
    for (const QString &line : figure.caption.split(u'\n', Qt::SkipEmptyParts))
        lines += (lines.isEmpty() ? Html() : Html::single(u"br", {})) + Html::text(line);
    Html parts = part(u"stonecell-caption"_s, lines);
    parts.add(part(u"stonecell-notes"_s, Html::text(figure.notes.join(say.semicolon()))), u" "_s);
    // Links lie here, since nobody could reach them by keyboard or screen reader within the hidden drawing.
    parts.add(part(u"stonecell-links"_s, htmlLinks(figure.links, anchorPrefix)), u" "_s);
    return parts.isEmpty() ? parts : Html::line(u"figcaption", {}, parts);
}

/// Whether the words of a section would leave most of a column beside its figure empty.
bool isBrief(const Group &section)
{
    constexpr double mostWidth = 250; // in font sizes
    constexpr double paragraphWidth = 20;
    const auto *prose = std::get_if<Prose>(&section.blocks.back());
    double width = 0;
    for (const Paragraph &paragraph : prose ? prose->paragraphs : QList<Paragraph>())
        width += paragraphWidth * double(1 + paragraph.text.count(u'\n') + paragraph.links.size())
                 + textWidth(paragraph.text);
    return prose && width <= mostWidth;
}

class BlockWriter
{
public:
    BlockWriter(const Page &page, CssUse use, bool hasHeader, bool &hasPlayerScript)
        : m_page(page), m_hasHeader(hasHeader), m_sheet(use), m_hasPlayerScript(hasPlayerScript)
    {}

    Html operator()(const Blocks &blocks);
    Html operator()(const Heading &heading);
    Html operator()(const Prose &prose);
    Html operator()(const Table &table) { return htmlTable(table, m_page.language, m_sheet); }
    Html operator()(const Fold &fold);
    Html operator()(const Group &group);
    Html operator()(const Figure &figure) { return framed(figure, boardsOf(figure)); }
    Html operator()(const Loop &loop);
    Html operator()(const Steps &replay);
    Html operator()(const Trial &trial);
    Html operator()(const Playable &player);

    Css css() const { return m_sheet.finish(); }

private:
    Html boardsOf(const Figure &figure) { return htmlBoard(figure.scene, figure.isInline, m_sheet); }
    Html framed(const Figure &figure, const Html &boards, const Html &controls = {}, const QString &classes = {});
    Html problem(const Group &group);
    Html section(const Group &group);
    QString anchorPrefix();
    QString controlsPrefix(const QString &identity);
    Html::Attribute language() const
    {
        return {u"lang", m_hasHeader || m_say == Language() ? QString() : m_say.code()};
    }

    const Page &m_page;
    const Language &m_say = m_page.language;
    bool m_hasHeader;
    CssSheet m_sheet;
    std::optional<QString> m_anchorPrefix;
    int m_controlsCount = 0;
    HtmlTrial m_trial; ///< of the problem in hand
    bool &m_hasPlayerScript;
    QString m_widest = QString::number(widestBoard(m_page, narrowestCaption));
};

Html BlockWriter::operator()(const Blocks &blocks)
{
    Html html;
    for (const Block &block : blocks)
        html += std::visit(*this, block);
    return html;
}

Html BlockWriter::operator()(const Heading &heading)
{
    m_sheet.addRules(fixedCss(u"heading"_s));
    Html words = Html::element(u"h2", {}, Html::text(heading.title));
    if (!heading.details.isEmpty())
        words += Html::element(u"p", {}, Html::text(heading.details.join(u"\u00a0· ")));
    return Html::line(u"div", {{u"class", u"stonecell-heading"_s, Html::Attribute::Scoped}, language()}, words);
}

Html BlockWriter::operator()(const Prose &prose)
{
    m_sheet.addRules(fixedCss(u"commentary"_s));
    return Html::lines(u"div", {{u"class", u"stonecell-commentary"_s}, language()},
                       htmlParagraphs(prose.paragraphs, anchorPrefix()));
}

Html BlockWriter::operator()(const Fold &fold)
{
    m_sheet.addRules(fixedCss(u"fold"_s));
    m_sheet.addRules({{{u".stonecell-problems:has("_s, u")"_s}, {{u"--answers"_s, cssString(fold.appendixTitle)}}}});
    return Html::line(u"details", {{u"class", u"stonecell-answer"_s}, language()},
                      Html::line(u"summary", {}, Html::text(fold.summary)) + (*this)(fold.blocks));
}

Html BlockWriter::operator()(const Group &group)
{
    if (group.kind != Group::Kind::Problems)
        return group.kind == Group::Kind::Problem ? problem(group) : section(group);
    return Html::lines(u"div", {{u"class", u"stonecell-problems"_s}}, (*this)(group.blocks));
}

/// The question is one element, which can go its own way in print. Whatever may tell the answer comes after the fold.
Html BlockWriter::problem(const Group &group)
{
    m_sheet.addRules({{{u".stonecell-problem:has("_s, u")"_s}, {{u"flex"_s, u"0 1 max(20em,%1px)"_s.arg(m_widest)}}}});
    m_sheet.addRules(fixedCss(u"problems"_s));
    Html question;
    Html answer;
    for (const Block &block : group.blocks)
        (std::holds_alternative<Fold>(block) ? answer : question) += std::visit(*this, block);
    const HtmlTrial trial = std::exchange(m_trial, {});
    return Html::lines(u"div",
                       {{u"class", QString(u"stonecell-problem "_s + trial.problemClass).trimmed()}, language()},
                       Html::lines(u"div", {}, question) + answer + trial.words);
}

/// The figure stays in view while its commentary is read: beside it in a wide window, and above it in a tall one.
Html BlockWriter::section(const Group &group)
{
    const QStringList figure{u".stonecell-section>"_s, {}};
    const QString beside = u"(min-width:calc(%1px + 24em))"_s.arg(m_widest);
    m_sheet.addRules({{figure, {{u"flex"_s, u"1 1 %1px"_s.arg(m_widest)}}},
                      {figure,
                       {{u"position"_s, u"sticky"_s},
                        {u"top"_s, u"0"_s},
                        m_hasHeader ? CssDeclaration{u"background"_s, u"Canvas"_s}
                                    : CssDeclaration{u"backdrop-filter"_s, u"blur(2em)"_s},
                        {u"z-index"_s, u"1"_s}},
                       u"@media(max-aspect-ratio:2/3)"_s},
                      {figure,
                       {{u"flex-grow"_s, u"0"_s}, {u"position"_s, u"sticky"_s}, {u"top"_s, u"1em"_s}},
                       u"@media"_s + beside}});
    m_sheet.addRules(fixedCss(u"section"_s));
    QStringList classes{u"stonecell-section"_s};
    if (group.kind == Group::Kind::Variation)
        classes.append(u"stonecell-variation"_s);
    if (isBrief(group))
        classes.append(u"stonecell-brief"_s);
    return Html::lines(u"div", {{u"class", classes.join(u' ')}}, (*this)(group.blocks));
}

/// A whole page needs none. That of a fragment stands for what it shows.
QString BlockWriter::anchorPrefix()
{
    if (!m_anchorPrefix) {
        QStringList all{m_page.title, m_page.details.join(u' ')};
        for (const Figure *figure : m_hasHeader ? QList<const Figure *>() : figuresOf(m_page))
            all << figure->description << figure->caption;
        m_anchorPrefix = m_hasHeader ? QString() : u"s%1-"_s.arg(fingerprint(all.join(u'\n')));
    }
    return *m_anchorPrefix;
}

/// For the ids and the group of one figure's radio buttons. Each figure has a form of its own, but within a page's form
/// that is dropped, and then only the identity tells a fragment from another.
QString BlockWriter::controlsPrefix(const QString &identity)
{
    const QString number = ++m_controlsCount > 1 ? u"g%1"_s.arg(m_controlsCount) : QString();
    return m_hasHeader ? number : u"s%1-%2"_s.arg(fingerprint(anchorPrefix() + identity), number);
}

Html BlockWriter::operator()(const Loop &loop)
{
    const Html boards = boardsOf(loop);
    m_sheet.addRules(loopRules(inScope(u">.stonecell-board"_s), loop));
    m_sheet.addRules(fixedCss(u"pause"_s));
    // The box undoes what the loop does by itself, so a media query shows one of the two words.
    const Language &say = m_page.language;
    const Html control = Html::single(u"input", {{u"type", u"checkbox"_s}})
                         + Html::element(u"span", {}, Html::text(say("Pause")))
                         + Html::element(u"span", {}, Html::text(say("Play|a loop")));
    return framed(loop, boards, Html::line(u"label", {{u"class", u"stonecell-pause"_s}}, control));
}

Html BlockWriter::operator()(const Steps &replay)
{
    const Html board = boardsOf(replay);
    QStringList identity;
    if (!m_hasHeader) {
        identity << QString::fromUtf8(board.toUtf8()) << css().scopeClasses;
        for (const Step &step : replay.steps)
            identity << step.title << QString::fromUtf8(htmlParagraphs(step.comment).toUtf8());
    }
    const auto [controls, classes] = htmlSteps(replay, controlsPrefix(identity.join(u'\n')), m_say, m_sheet);
    return framed(replay, board, controls, u' ' + classes) + (replay.isScripted ? bundledScript(u"replay"_s) : Html());
}

Html BlockWriter::operator()(const Trial &trial)
{
    const Html board = boardsOf(trial);
    m_trial = htmlTrial(trial, controlsPrefix({}), m_say, m_sheet);
    return framed(trial, board, m_trial.controls, u" stonecell-trial "_s + overlayClass(trial.scene, m_sheet));
}

Html BlockWriter::operator()(const Playable &player)
{
    const HtmlPlayer parts = htmlPlayer(player, m_page.language, m_sheet);
    const Html script = std::exchange(m_hasPlayerScript, true) ? Html() : bundledScript(u"player"_s);
    return framed(player, parts.board, parts.controls) + script;
}

Html BlockWriter::framed(const Figure &figure, const Html &boards, const Html &controls, const QString &classes)
{
    if (figure.isInline) {
        m_sheet.addRules(fixedCss(u"tile"_s));
        return Html::line(u"span",
                          {{u"class", u"stonecell stonecell-tile"_s, Html::Attribute::Scoped},
                           {u"role", u"img"_s},
                           language(),
                           {u"aria-label", figure.description}},
                          boards);
    }
    if (!figure.links.isEmpty())
        m_sheet.addRules(fixedCss(u"links"_s));
    return Html::lines(u"figure",
                       {{u"class", u"stonecell"_s + classes, Html::Attribute::Scoped},
                        {u"id", figure.anchor.isEmpty() ? QString() : QString(anchorPrefix() + figure.anchor)},
                        language()},
                       Html::line(u"p", {{u"class", u"stonecell-description"_s}}, Html::text(figure.description))
                           + boards + Html::newline() + controls
                           + captionOf(figure, figure.links.isEmpty() ? QString() : anchorPrefix(), m_say));
}

} // namespace

int widestBoard(const Page &page, int least)
{
    constexpr int rounding = 3; // A board's container is a little wider than its pixels.
    for (const Figure *figure : figuresOf(page))
        least = std::max(least, PixelGrid(figure->scene, figure->scene.cellSize).size().width() + rounding);
    return least;
}

HtmlBlocks htmlBlocks(const Page &page, CssUse use, bool hasHeader, bool *hasPlayerScript)
{
    bool hasOwnScript = false;
    BlockWriter write(page, use, hasHeader, hasPlayerScript ? *hasPlayerScript : hasOwnScript);
    Html html = page.isTitledByUser && !hasHeader ? write(Heading{page.title}) : Html();
    html += write(page.blocks);
    return {html, write.css()};
}

} // namespace stonecell
