// The libFuzzer target of what a theme is made of: the bytes are tried as a style sheet, and as an image. A sheet that
// is read must lay out, trace and publish on a grid and in boxes, and must put no markup into the page.

#include "core/backgammon/Elements.h"
#include "core/go/Elements.h"
#include "core/style/Attachments.h"
#include "core/style/Layout.h"
#include "core/style/SheetParser.h"
#include "core/style/Trace.h"
#include "core/style/TreeXml.h"
#include "core/web/HtmlPage.h"
#include "core/web/Svg.h"

#include <cstdlib>

using namespace stonecell;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const std::array trees = [] {
        backgammon::Diagram table{backgammon::Position::opening(), {{backgammon::Bottom, 8, 5}}};
        table.position.dice = {3, 1};
        return std::array{backgammon::elementsOf(table), go::elementsOf(go::Intersection{.stone = go::Stone::Black})};
    }();
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    std::ignore = readAttachment(bytes);

    const auto import = [](const QString &name, const SheetSource &importer) -> Result<SheetSource> {
        return SheetSource{name, importer.text.mid(8)};
    };
    const auto attach = [](const QString &, const SheetSource &) { return readAttachment("\xff\xd8\xff\xd9"); };
    const Result<StyleSheet> sheet =
        parseSheet({QStringLiteral("main.css"), QString::fromUtf8(bytes)}, {import, attach});
    if (!sheet)
        return 0;
    Warnings warnings;
    for (const Element &tree : trees) {
        const Figure figure{layOut(tree, *sheet)};
        traceOf(tree, *sheet);
        svgPicture(Loop{figure}, {});
        const QByteArray html = htmlFragment({.blocks = {figure}});
        if (html.indexOf('<', 1) != html.indexOf("</style>\n<figure")
            || !readTree(writeTree(withProperties(tree, *sheet)), warnings))
            std::abort();
    }
    return 0;
}
