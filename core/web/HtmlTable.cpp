#include "core/web/HtmlTable.h"

#include "core/base/Strings.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

/// Its first line, and in small print any other.
Html tableCell(const QString &text, bool isStressed = false)
{
    const Html first = Html::text(text.section(u'\n', 0, 0));
    Html html = isStressed ? Html::element(u"strong", {}, first) : first;
    if (text.contains(u'\n'))
        html.add(Html::element(u"small", {}, Html::text(text.section(u'\n', 1))), u" "_s);
    return html;
}

/// `group` is the name of the radio buttons, if the table has any.
Html tableRow(const Table &table, qsizetype row, const QString &group)
{
    const QStringList &cells = table.rows[row];
    Html name = tableCell(cells.value(0), row == table.stressedRow);
    if (table.choosesFrames) {
        const Html::Attribute checked{u"checked", row == table.chosenRow ? u"yes"_s : QString(), Html::Attribute::Flag};
        name = Html::element(u"label", {},
                             Html::single(u"input", {{u"type", u"radio"_s}, {u"name", group}, checked})
                                 + Html::element(u"span", {}, name));
    }
    Html html = Html::element(u"th", {{u"scope", u"row"_s}}, name);
    for (const QString &cell : cells.mid(1))
        html += Html::element(u"td", {}, tableCell(cell));
    return Html::line(u"tr", {}, html);
}

/// The group that holds both the table and its figure learns which row is chosen.
CssRules chosenRowRules(qsizetype count)
{
    CssRules rules;
    for (qsizetype row = 1; row <= count; ++row) {
        rules.append({{u":is(.stonecell-section,.stonecell-problem):has("_s, u" tr:nth-child(%1) :checked)"_s.arg(row)},
                      {{u"--row"_s, QString::number(row)}}});
    }
    return rules;
}

} // namespace

Html htmlTable(const Table &table, const Language &say, CssSheet &sheet)
{
    sheet.addRules(fixedCss(u"table"_s));
    QStringList everything = table.header;
    for (const QStringList &cells : table.rows)
        everything += cells;
    const QString group = u't' + fingerprint(everything.join(u'\t'));

    Html header;
    for (const QString &cell : table.header)
        header += Html::element(u"th", {{u"scope", u"col"_s}}, tableCell(cell));
    Html body;
    for (qsizetype row = 0; row < table.rows.size(); ++row)
        body += tableRow(table, row, group);
    const Html caption = table.caption.isEmpty() ? Html() : Html::line(u"caption", {}, Html::text(table.caption));
    Html html = Html::lines(u"table", {},
                            caption + Html::line(u"thead", {}, Html::element(u"tr", {}, header))
                                + Html::lines(u"tbody", {}, body));
    if (table.choosesFrames) {
        sheet.addRules(fixedCss(u"table-choice"_s));
        sheet.addRules(chosenRowRules(table.rows.size()));
        html = Html::idleForm(
            Html::lines(u"div", {{u"role", u"radiogroup"_s}, {u"aria-label", say("Show on the board")}}, html));
    }
    for (const QString &note : table.notes)
        html += Html::line(u"p", {}, Html::text(note));
    const Html::Attribute language{u"lang", say == Language() ? QString() : say.code()};
    return Html::lines(u"div", {{u"class", u"stonecell-table"_s, Html::Attribute::Scoped}, language}, html);
}

} // namespace stonecell
