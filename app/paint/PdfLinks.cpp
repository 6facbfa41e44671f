#include "app/paint/PdfLinks.h"

#include <QHash>
#include <QScopeGuard>

// Clang cannot compile the C++ headers of qpdf 11.3 as C++20.
#include <qpdf/qpdf-c.h>

#include <span>

namespace stonecell {
namespace {

struct OutlineEntry
{
    QString title;
    int level = 0;
    qpdf_oh destination = 0;
};

qpdf_oh newObject(qpdf_data file, const QString &source)
{
    return qpdf_make_indirect_object(file, qpdf_oh_parse(file, source.toLatin1().constData()));
}

/// Each entry holds those of deeper levels that follow it. All are shown unfolded.
void addOutline(qpdf_data file, qpdf_oh parent, std::span<const OutlineEntry> entries)
{
    std::optional<qpdf_oh> previous;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const auto next = std::find_if(entry + 1, entries.end(),
                                       [entry](const OutlineEntry &one) { return one.level <= entry->level; });
        const qpdf_oh item = newObject(file, u"<< >>"_s);
        qpdf_oh_replace_key(file, item, "/Title", qpdf_oh_new_unicode_string(file, entry->title.toUtf8().constData()));
        qpdf_oh_replace_key(file, item, "/Parent", parent);
        qpdf_oh_replace_key(file, item, "/Dest", entry->destination);
        addOutline(file, item, {entry + 1, next});
        if (previous) {
            qpdf_oh_replace_key(file, *previous, "/Next", item);
            qpdf_oh_replace_key(file, item, "/Prev", *previous);
        } else {
            qpdf_oh_replace_key(file, parent, "/First", item);
            qpdf_oh_replace_key(file, parent, "/Count", qpdf_oh_new_integer(file, qint64(entries.size())));
        }
        qpdf_oh_replace_key(file, parent, "/Last", item);
        previous = item;
        entry = next;
    }
}

qpdf_oh annotationsOf(qpdf_data file, const Booklet::Sheet &sheet, double paperHeight,
                      const QHash<QString, qpdf_oh> &destinations)
{
    const qpdf_oh annotations = qpdf_oh_new_array(file);
    for (const Booklet::Hotspot &link : sheet.links) {
        if (!Booklet::isOnTheWeb(link.address) && !destinations.contains(link.address))
            continue;
        const QRectF area(link.area.topLeft() / Booklet::unitsPerPoint, link.area.size() / Booklet::unitsPerPoint);
        QString corners;
        for (const double side : {area.left(), paperHeight - area.bottom(), area.right(), paperHeight - area.top()})
            corners += QString::number(side, 'f', 2) + u' ';
        const qpdf_oh one =
            newObject(file, u"<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [%1] >>"_s.arg(corners));
        if (Booklet::isOnTheWeb(link.address)) {
            const qpdf_oh action = qpdf_oh_parse(file, "<< /S /URI >>");
            qpdf_oh_replace_key(file, action, "/URI", qpdf_oh_new_string(file, link.address.toUtf8().constData()));
            qpdf_oh_replace_key(file, one, "/A", action);
        } else {
            qpdf_oh_replace_key(file, one, "/Dest", destinations[link.address]);
        }
        qpdf_oh_append_item(file, annotations, one);
    }
    return annotations;
}

void addOutlineAndLinks(qpdf_data file, const QList<Booklet::Sheet> &sheets, double paperHeight)
{
    QHash<QString, qpdf_oh> destinations;
    QList<OutlineEntry> outline;
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        for (const Booklet::Anchor &anchor : sheets[i].anchors) {
            constexpr double lead = 8;
            const int top = qRound(paperHeight - anchor.top / Booklet::unitsPerPoint + lead);
            const qpdf_oh destination = newObject(file, u"[/XYZ null %1 null]"_s.arg(top));
            qpdf_oh_insert_item(file, destination, 0, qpdf_get_page_n(file, size_t(i)));
            if (!anchor.name.isEmpty())
                destinations.insert(u'#' + anchor.name, destination);
            if (!anchor.title.isEmpty())
                outline.append({anchor.title, anchor.level, destination});
        }
    }
    for (qsizetype i = 0; i < sheets.size(); ++i)
        qpdf_oh_replace_key(file, qpdf_get_page_n(file, size_t(i)), "/Annots",
                            annotationsOf(file, sheets[i], paperHeight, destinations));
    if (outline.isEmpty())
        return;
    const qpdf_oh root = newObject(file, u"<< /Type /Outlines >>"_s);
    addOutline(file, root, outline);
    qpdf_oh_replace_key(file, qpdf_get_root(file), "/Outlines", root);
    qpdf_oh_replace_key(file, qpdf_get_root(file), "/PageMode", qpdf_oh_new_name(file, "/UseOutlines"));
}

} // namespace

Result<QByteArray> completedPdf(const QByteArray &pdf, const QList<Booklet::Sheet> &sheets, QSizeF paperPoints,
                                const QString &languageCode)
{
    const bool isEnglish = languageCode == Language().code();
    const auto isPlain = [](const Booklet::Sheet &one) { return one.anchors.isEmpty() && one.links.isEmpty(); };
    if (isEnglish && std::ranges::all_of(sheets, isPlain))
        return pdf;
    qpdf_data file = qpdf_init();
    const auto cleanUp = qScopeGuard([&file] { qpdf_cleanup(&file); });
    qpdf_silence_errors(file);
    qpdf_set_suppress_warnings(file, QPDF_TRUE);
    qpdf_read_memory(file, "post", pdf.constData(), quint64(pdf.size()), nullptr);
    if (!qpdf_has_error(file))
        addOutlineAndLinks(file, sheets, paperPoints.height());
    if (!qpdf_has_error(file) && !isEnglish)
        qpdf_oh_replace_key(file, qpdf_get_root(file), "/Lang", qpdf_oh_new_string(file, qPrintable(languageCode)));
    if (!qpdf_has_error(file) && !(qpdf_init_write_memory(file) & QPDF_ERRORS)) {
        qpdf_set_deterministic_ID(file, QPDF_TRUE);
        qpdf_write(file);
    }
    if (qpdf_has_error(file)) {
        const char *cause = qpdf_get_error_message_detail(file, qpdf_get_error(file));
        return failure(Tr::tr("the PDF could not be made: %1").arg(QString::fromUtf8(cause)));
    }
    return QByteArray(reinterpret_cast<const char *>(qpdf_get_buffer(file)), qsizetype(qpdf_get_buffer_length(file)));
}

} // namespace stonecell
