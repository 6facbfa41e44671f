#include "core/web/HtmlTable.h"

#include "core/base/Strings.h"

namespace stonecell {

Html htmlTable(const Table &table, const Language &, CssSheet &sheet)
{
    sheet.addRules(fixedCss(u"table"_s));
    const auto row = [](const QStringList &cells, Html::Name tag, const QString &scope) {
        Html html;
        for (const QString &cell : cells)
            html += Html::element(tag, {{u"scope", scope}}, Html::text(cell));
        return Html::line(u"tr", {}, html);
    };
    Html body;
    for (const QStringList &cells : table.rows)
        body += row(cells, u"td", {});
    return Html::lines(u"table", {{u"class", u"stonecell-table"_s, Html::Attribute::Scoped}},
                       Html::lines(u"thead", {}, row(table.header, u"th", u"col"_s)) + Html::lines(u"tbody", {}, body));
}

} // namespace stonecell
