#include "core/web/HtmlBlocks.h"

#include "core/scene/Pixels.h"
#include "core/web/CssLoop.h"
#include "core/web/HtmlBoard.h"
#include "core/web/HtmlPlayer.h"
#include "core/web/HtmlTable.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

Html part(const QString &className, const Html &content)
{
    return content.isEmpty() ? content : Html::element(u"span", {{u"class", className}}, content);
}

Html captionOf(const Figure &figure)
{
    // Links lie here, since nobody could reach them by keyboard or screen reader within the hidden drawing.
    Html links;
    for (const Link &link : figure.links)
        links.add(Html::element(u"a", {{u"href", link.address}}, Html::text(link.text)), u" · "_s);
    Html parts = part(u"stonecell-caption"_s, Html::text(figure.caption));
    parts.add(part(u"stonecell-notes"_s, Html::text(figure.notes.join(u"; "))), u" "_s);
    parts.add(part(u"stonecell-links"_s, links), u" "_s);
    return parts.isEmpty() ? parts : Html::line(u"figcaption", {}, parts);
}

/// In pixels, with room for a caption.
int widestBoard(const Page &page)
{
    constexpr int rounding = 3; // A board's container is a little wider than its pixels.
    constexpr int narrowestCaption = 240;
    int widest = narrowestCaption;
    for (const Figure *figure : figuresOf(page))
        widest = std::max(widest, PixelGrid(figure->scene, figure->scene.cellSize).size().width() + rounding);
    return widest;
}

/// Sets --frame to the index of the checked step. Its two digits are found apart, which takes far fewer rules.
CssRules frameRules(qsizetype count)
{
    constexpr int base = 20;
    CssRules rules{{inScope({}), {{u"--frame"_s, u"calc(var(--low,0) + var(--high,0))"_s}}}};
    const auto add = [&rules](const QString &children, const QString &digit, int value) {
        rules.append(
            {inScope(u":has(label:nth-child(%1) :checked)"_s.arg(children)), {{digit, QString::number(value)}}});
    };
    for (int low = 1; low < std::min<qsizetype>(base, count); ++low)
        add(u"%1n+%2"_s.arg(base).arg(low + 1), u"--low"_s, low);
    for (int high = base; high < count; high += base)
        add(u"n+%1"_s.arg(high + 1), u"--high"_s, high);
    return rules;
}

/// The controls with which a reader steps through the frames of the figure that holds them, and each step's words.
/// Radio buttons of one name are one group, so each replay has a form of its own. Within a page's own form that is
/// dropped, and then only `identity` tells this replay from another.
Html stepControls(const QList<Paragraph> &steps, const QString &identity, CssSheet &sheet)
{
    sheet.addRules(fixedCss(u"steps-frame"_s));
    sheet.addDrawingRules(fixedCss(u"steps"_s));
    sheet.addRules(frameRules(steps.size()));
    const QString columns = sheet.classFor(u"steps"_s, [&steps](const QString &name) {
        return CssRules{
            {inScope(u" ."_s + name), {{u"grid-template-columns"_s, u"repeat(%1,minmax(0,1fr))"_s.arg(steps.size())}}}};
    });

    QString everything = identity;
    for (const Paragraph &step : steps)
        everything += step.lead + step.text;
    const QString group = u'r' + fingerprint(everything);

    Html labels;
    for (const auto &[lead, text] : steps) {
        const Html::Attribute checked{u"checked", labels.isEmpty() ? u"yes"_s : QString(), Html::Attribute::Flag};
        Html label = Html::single(u"input", {{u"type", u"radio"_s}, {u"name", group}, checked})
                     + Html::element(u"b", {}, Html::text(lead));
        if (!text.isEmpty())
            label.add(Html::element(u"span", {Html::directionOf(text)}, Html::text(text)), u" "_s);
        labels += Html::element(u"label", {}, label);
    }
    const Html controls = Html::lines(
        u"div",
        {{u"class", u"stonecell-steps "_s + columns}, {u"role", u"radiogroup"_s}, {u"aria-label", Tr::tr("Moves")}},
        labels + Html::newline());
    // A disabled button keeps Return from sending the form, which would reload the page.
    const Html noSending = Html::line(u"button",
                                      {{u"type", u"submit"_s},
                                       {u"disabled", u"yes"_s, Html::Attribute::Flag},
                                       {u"hidden", u"yes"_s, Html::Attribute::Flag}},
                                      {});
    return Html::lines(u"form", {}, controls + noSending);
}

class BlockWriter
{
public:
    BlockWriter(const Page &page, CssUse use) : m_page(page), m_sheet(use) {}

    Html operator()(const Blocks &blocks);
    Html operator()(const Heading &heading);
    Html operator()(const Prose &prose);
    Html operator()(const Table &table) { return htmlTable(table, m_page.language, m_sheet); }
    Html operator()(const Fold &fold);
    Html operator()(const Group &group);
    Html operator()(const Figure &figure) { return framed(figure, boardsOf(figure)); }
    Html operator()(const Loop &loop);
    Html operator()(const Steps &replay);
    Html operator()(const Playable &player);

    Css css() const { return m_sheet.finish(); }

private:
    Html boardsOf(const Figure &figure) { return htmlBoard(figure.scene, figure.isInline, m_sheet); }
    Html framed(const Figure &figure, const Html &boards, const Html &controls = {});

    const Page &m_page;
    CssSheet m_sheet;
    bool m_hasPlayerScript = false;
    QString m_widest = QString::number(widestBoard(m_page));
};

Html BlockWriter::operator()(const Blocks &blocks)
{
    QList<Html> pieces;
    for (const Block &block : blocks)
        pieces.append(std::visit(*this, block));
    return Html::joined(pieces);
}

Html BlockWriter::operator()(const Heading &heading)
{
    m_sheet.addRules(fixedCss(u"heading"_s));
    Html words = Html::element(u"h2", {}, Html::text(heading.title));
    if (!heading.details.isEmpty())
        words += Html::element(u"p", {}, Html::text(heading.details.join(u"\u00a0· ")));
    return Html::line(u"div", {{u"class", u"stonecell-heading"_s, Html::Attribute::Scoped}}, words);
}

Html BlockWriter::operator()(const Prose &prose)
{
    m_sheet.addRules(fixedCss(u"commentary"_s));
    Html html;
    for (const auto &[lead, text] : prose.paragraphs) {
        Html words = lead.isEmpty() ? Html() : Html::element(u"b", {}, Html::text(lead));
        words.add(Html::text(text), u"\u2002"_s);
        html += Html::line(u"p", {Html::directionOf(text)}, words);
    }
    return Html::lines(u"div", {{u"class", u"stonecell-commentary"_s}}, html);
}

Html BlockWriter::operator()(const Fold &fold)
{
    m_sheet.addRules(fixedCss(u"fold"_s));
    return Html::line(u"details", {{u"class", u"stonecell-answer"_s}},
                      Html::line(u"summary", {}, Html::text(fold.summary)) + (*this)(fold.blocks));
}

Html BlockWriter::operator()(const Group &group)
{
    static const QStringList classes{u"stonecell-section"_s, u"stonecell-section stonecell-variation"_s,
                                     u"stonecell-problems"_s, u"stonecell-problem"_s};
    if (group.kind == Group::Kind::Problems || group.kind == Group::Kind::Problem) {
        m_sheet.addRules(
            {{{u".stonecell-problem:has(>"_s, u")"_s}, {{u"flex"_s, u"0 1 max(20em,%1px)"_s.arg(m_widest)}}}});
        m_sheet.addRules(fixedCss(u"problems"_s));
    } else {
        // In a wide window the commentary is beside its figure, which stays in view while it is read.
        const QStringList figure{u".stonecell-section>"_s, {}};
        m_sheet.addRules({{figure, {{u"flex"_s, u"0 1 %1px"_s.arg(m_widest)}}},
                          {figure,
                           {{u"position"_s, u"sticky"_s}, {u"top"_s, u"1em"_s}},
                           u"@media(min-width:calc(%1px + 24em))"_s.arg(m_widest)}});
        m_sheet.addRules(fixedCss(u"section"_s));
    }
    return Html::lines(u"div", {{u"class", classes[int(group.kind)]}}, (*this)(group.blocks));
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
    const Html boards = boardsOf(replay);
    const QStringList identity{m_page.title, m_page.details.join(u' '), replay.caption, boards.toString(),
                               css().scopeClasses};
    return framed(replay, boards, stepControls(replay.steps, identity.join(u'\n'), m_sheet));
}

Html BlockWriter::operator()(const Playable &player)
{
    const HtmlPlayer parts = htmlPlayer(player, m_page.language, m_sheet);
    const Html script = std::exchange(m_hasPlayerScript, true) ? Html() : playerScript();
    return framed(player, parts.board, parts.controls) + script;
}

Html BlockWriter::framed(const Figure &figure, const Html &boards, const Html &controls)
{
    if (figure.isInline) {
        m_sheet.addRules(fixedCss(u"tile"_s));
        return Html::line(u"span",
                          {{u"class", u"stonecell stonecell-tile"_s, Html::Attribute::Scoped},
                           {u"role", u"img"_s},
                           {u"aria-label", figure.description}},
                          boards);
    }
    if (!figure.links.isEmpty())
        m_sheet.addRules(fixedCss(u"links"_s));
    return Html::lines(
        u"figure", {{u"class", u"stonecell"_s, Html::Attribute::Scoped}},
        Html::joined({Html::line(u"p", {{u"class", u"stonecell-description"_s}}, Html::text(figure.description)),
                      boards, Html::newline(), controls, captionOf(figure)}));
}

} // namespace

HtmlBlocks htmlBlocks(const Page &page, CssUse use, bool hasHeader)
{
    BlockWriter write(page, use);
    Html html = page.isTitledByUser && !hasHeader ? write(Heading{page.title}) : Html();
    html += write(page.blocks);
    return {html, write.css()};
}

} // namespace stonecell
