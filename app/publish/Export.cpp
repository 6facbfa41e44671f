#include "app/publish/Export.h"

#include "app/publish/PageLayout.h"
#include "core/catalog/Catalog.h"
#include "core/style/Layout.h"
#include "core/text/Files.h"
#include "core/text/Gzip.h"
#include "core/text/Limits.h"
#include "core/text/Work.h"
#include "core/web/HtmlPage.h"
#include "core/web/Svg.h"

#include <QDir>

namespace stonecell {
namespace {

using Nature = ExportFormat::Nature;

QByteArrayList oneFile(const QByteArray &bytes)
{
    return {bytes};
}

Result<QByteArray> picture(const Figure &figure, const QString &title, Nature nature, const Painter *painter)
{
    if (nature == Nature::VectorPicture)
        return svgPicture(figure, figure.caption.isEmpty() ? title : figure.caption);
    return nature == Nature::Gif ? painter->gif(figure) : painter->png(figure);
}

Result<QByteArrayList> exportPictures(const Page &page, Nature nature, const Painter *painter)
{
    QByteArrayList files;
    for (const Figure &figure : page.figures) {
        if (const Result<void> goesOn = Work::advance(files.size(), page.figures.size()); !goesOn)
            return failure(goesOn);
        const Result<QByteArray> bytes = picture(figure, page.title, nature, painter);
        if (!bytes)
            return failure(bytes);
        files.append(*bytes);
    }
    return files;
}

Result<QByteArrayList> exportWebPage(const Page &page, const Options &options)
{
    const QByteArray html = options.isFragment ? htmlFragment(page, options.sharedCss)
                                               : htmlPage(page, options.sharedCss, options.sharedCssAddress);
    if (page.figures.value(0).applet && html.size() > limits::playerPageBytes) {
        return failure(
            Tr::tr("the pattern is too large for the player: the page would have %L1 bytes, and the limit is %L2; "
                   "select a part, or publish a loop or a picture")
                .arg(html.size())
                .arg(limits::playerPageBytes));
    }
    return oneFile(html);
}

Result<void> checkNeedsNoPage(const Page &page)
{
    if (std::ranges::any_of(page.figures,
                            [](const Figure &figure) { return !figure.steps.isEmpty() || figure.applet; }))
        return failure(Tr::tr("only a web page can hold a replay or a player"));
    return {};
}

} // namespace

Result<QByteArrayList> exportPage(const Page &page, Nature nature, const Options &options, const Painter *painter,
                                  Warnings &warnings)
{
    if (!options.darkTheme.isEmpty() && (nature != Nature::WebPage || page.figures.value(0).applet))
        warnings.add(Tr::tr(
            "only a web page without a player can follow the reader's preference, so the dark theme is not used"));
    if (nature == Nature::WebPage)
        return exportWebPage(page, options);
    const bool canLoop = nature == Nature::VectorPicture || nature == Nature::Gif;
    return (canLoop ? checkNeedsNoPage(page) : checkStill(page)).and_then([&] {
        return nature == Nature::Print ? painter->pdf(page, options, warnings).map(oneFile)
                                       : exportPictures(page, nature, painter);
    });
}

Result<void> checkStill(const Page &page)
{
    if (std::ranges::any_of(page.figures, [](const Figure &figure) { return figure.loopFrames > 0; }))
        return failure(Tr::tr("only HTML, SVG and GIF can hold a loop"));
    return checkNeedsNoPage(page);
}

Options ExportFormat::completed(Options options) const
{
    if (!impliedOption.isEmpty())
        options.board.insert(impliedOption, {});
    return options;
}

const QList<ExportFormat> &commonExportFormats()
{
    static const QList<ExportFormat> formats{
        {u"html"_s, Tr::tr("HTML and CSS"), {u"html"_s, u"htm"_s}, Nature::WebPage, true, false, true},
        {u"svg"_s, Tr::tr("SVG picture"), {u"svg"_s}, Nature::VectorPicture, true},
        {u"png"_s, Tr::tr("PNG picture"), {u"png"_s}, Nature::Bitmap, true},
        {u"pdf"_s, Tr::tr("PDF document"), {u"pdf"_s}, Nature::Print},
        {u"text"_s, Tr::tr("Text description"), {u"txt"_s}, Nature::Description},
    };
    return formats;
}

QList<ExportFormat> exportFormats(const BoardKind &kind)
{
    QList<ExportFormat> formats = commonExportFormats();
    for (const Format &format : kind.formats) {
        if (format.drawn != Format::Drawn::No) {
            const bool isPage = format.drawn == Format::Drawn::WebPage;
            formats.append({format.name, format.title, format.extensions, isPage ? Nature::WebPage : Nature::Gif, true,
                            false, isPage, format.impliedOption});
        } else if (format.write) {
            formats.append({format.name, format.title, format.extensions,
                            format.holdsFigures ? Nature::FigureNotation : Nature::Notation, format.holdsCellSize,
                            bool(format.assets), format.hasFragments});
        }
    }
    return formats;
}

Result<QByteArrayList> exportContent(const Content &content, const QString &format, const Options &options,
                                     const Painter *painter, Warnings &warnings)
{
    const QList<ExportFormat> formats = exportFormats(content.kind());
    const auto chosen = std::ranges::find(formats, format, &ExportFormat::name);
    if (chosen == formats.end()) {
        QStringList names;
        std::ranges::transform(formats, std::back_inserter(names), &ExportFormat::name);
        return failure(Tr::tr("%1 cannot be written as %2; its formats are %3")
                           .arg(content.kind().title, format, names.join(u", ")));
    }

    if (chosen->isDrawn()) {
        return layOutPage(content, chosen->completed(options), warnings).and_then([&](const Page &page) {
            return exportPage(page, chosen->nature, options, painter, warnings);
        });
    }
    if (const Result<void> checked = checkBoardOptions(content.kind(), options, warnings); !checked)
        return failure(checked);
    if (chosen->nature <= Nature::FigureNotation)
        return findFormat(content.kind(), format)->write(content, options, warnings).map(oneFile);
    return content.descriptions(options).map(
        [](const QStringList &texts) { return oneFile(texts.join(u'\n').toUtf8() + '\n'); });
}

Result<QMap<QString, QByteArray>> exportAssets(const Content &content, const QString &format, const Options &options,
                                               const Painter *painter)
{
    QMap<QString, QByteArray> files;
    const Format *notation = findFormat(content.kind(), format);
    if (!options.hasAssets || !notation || !notation->assets)
        return files;
    Warnings ofMissingTheme;
    const Result<Theme> theme = chosenTheme(content, options, ofMissingTheme);
    if (!theme)
        return failure(theme);
    for (const Asset &asset : notation->assets()) {
        const Result<QByteArray> bytes =
            asset.picture ? painter->jpegTile(layOut(*asset.picture, theme->sheet), asset.cellSize, asset.size)
                          : asset.bytes;
        if (!bytes)
            return failure(bytes);
        files.insert(asset.name, *bytes);
    }
    return files;
}

Result<void> writeAssets(const QString &pagePath, const QMap<QString, QByteArray> &assets)
{
    for (const auto &[name, bytes] : assets.asKeyValueRange()) {
        if (Result<void> written = writeFile(QFileInfo(pagePath).dir().filePath(name), bytes); !written)
            return written;
    }
    return {};
}

QStringList exportPaths(const QString &path, qsizetype fileCount)
{
    if (fileCount == 1)
        return {path};
    const qsizetype suffixLength =
        QFileInfo(withoutGzipSuffix(path)).suffix().size() + path.size() - withoutGzipSuffix(path).size();
    const qsizetype stemLength = path.size() - (suffixLength > 0 ? suffixLength + 1 : 0);
    QStringList paths;
    for (qsizetype number = 1; number <= fileCount; ++number)
        paths.append(QString(path).insert(stemLength, u"-%1"_s.arg(number)));
    return paths;
}

Result<QStringList> writeExport(const QString &path, const QByteArrayList &files)
{
    QStringList paths = exportPaths(path, files.size());
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (const Result<void> written = writeDerivedFile(paths[i], packedFor(paths[i], files[i])); !written)
            return failure(written);
    }
    return paths;
}

} // namespace stonecell
