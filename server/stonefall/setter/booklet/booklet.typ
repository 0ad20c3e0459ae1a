// Lays out a booklet. `pages.py` makes the data.

#let booklet = json(bytes(sys.inputs.booklet))
#let charts = booklet.charts.enumerate(start: 1).map(((number, chart)) => (number: number, ..chart))
#let is-single = charts.len() == 1

#let (ink, muted, ember) = (rgb("#15181d"), rgb("#565c66"), rgb("#b8481a"))
#let hairline = 0.4pt + luma(170)
// A square cell's side: the least that suits a pencil, and the most that looks well.
#let (least-unit, most-unit) = (9mm, 15mm)
#let (gap, side-width) = (8mm, 42mm)

// Parts

// Users' words. One that is wider than `width` may break anywhere, unless its script has breaks of its own.
#let words(given, width: none) = {
  set text(dir: if given.is_rtl { rtl } else { ltr })
  show regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]{9,}"): word => context {
    if width != none and measure(word).width > width { word.text.clusters().map(box).join() } else { word }
  }
  given.text
}

#let paragraph(given) = layout(room => block(width: 100%, words(given, width: room.width)))

// In a box, so that right-to-left words do not reorder the line.
#let byline(author) = layout(room => [by #box(words(author, width: room.width))])

#let picture(it, unit, alt) = image(bytes(it.svg), format: "svg", width: it.width * unit, alt: alt)

// As large as the room allows.
#let fitted(it, alt, most: most-unit) = layout(room => {
  picture(it, calc.min(most, room.width / it.width, room.height / it.height), alt)
})

#let qr-side(address) = if address == none or address.qr == none { 0mm } else {
  calc.max(19mm, address.qr.modules * 0.42mm)
}

#let qr(address) = if qr-side(address) > 0mm {
  let alt = "A QR code that leads to " + address.shown
  link(address.url, image(bytes(address.qr.svg), format: "svg", width: qr-side(address), alt: alt))
}

#let spelt-out(address) = link(address.url, text(7.5pt, muted, address.shown))

#let grade(chart) = if chart.pips != none {
  let (filled, all) = chart.pips
  let pip(place) = box(circle(radius: 2.4pt, stroke: 0.6pt + ember, fill: if place < filled { ember }))
  box[#range(all).map(pip).join(h(1.6pt))#h(4pt)#upper(chart.grade.first())#chart.grade.slice(1)]
}

#let page-of(name) = context link(label(name), str(locate(label(name)).page()))
#let name-of(chart) = if chart.title != none { chart.title } else {
  (text: booklet.genres.at(chart.genre).name, is_rtl: false)
}

// A bookmark, with nothing on the page.
#let bookmark(title, level: 1) = {
  show heading: none
  heading(level: level, title)
}

#let banner(title, note) = block(width: 100%, stroke: (bottom: 1.2pt + ink), inset: (bottom: 2.5mm), below: 4mm, grid(
  columns: (1fr, auto),
  align: bottom,
  heading(title), text(ember, smallcaps(note)),
))

// The rules of a genre

// Rows of pictures with their captions, each picture at most `most` across.
#let gallery(pictures, across, most) = layout(room => {
  let width = (room.width - (across - 1) * 5mm) / across
  let side = calc.min(width, most)
  set text(8.5pt, muted)
  set par(leading: 0.45em)
  let captioned(it) = stack(
    spacing: 2mm,
    box(height: side, align(horizon, picture(it, side / calc.max(it.width, it.height), "A board"))),
    it.caption,
  )
  grid(columns: (width,) * across, column-gutter: 5mm, row-gutter: 4mm, align: center, ..pictures.map(captioned))
})

#let rules(id) = {
  let genre = booklet.genres.at(id)
  let (example, figures) = ((genre.example, genre.solved), genre.figures)
  [#banner(genre.name, "How to play")#label("rules-" + id)]
  set enum(numbering: n => text(ember, weight: "bold")[#n], spacing: 0.8em, body-indent: 0.7em)
  set par(leading: 0.5em)
  let listed = enum(..genre.rules)
  if figures.len() <= 2 {
    listed
    gallery(example + figures, 2 + figures.len(), 50mm)
  } else {
    // Beside long rules, the example stands above its solution.
    let (across, width, figure-side) = if genre.rules.sum().len() > 600 { (1, 50mm, 35mm) } else { (2, 105mm, 28mm) }
    grid(columns: (1fr, width), column-gutter: 6mm, listed, gallery(example, across, 50mm))
    if figures.len() == 5 { gallery(figures, 5, 22mm) } else { gallery(figures, 4, figure-side) }
  }
  text(8.5pt, muted, style: "italic")[A note from Stonefall: #genre.credit]
}

// A chart. It has one of three shapes: half a row, a row with its heading beside it, or a row under its heading.

#let chart-heading(chart) = {
  set par(spacing: 0.6em, leading: 0.45em)
  set block(spacing: 0.65em)
  set align(left)
  let genre = booklet.genres.at(chart.genre).name
  [#metadata(none)#label("chart-" + str(chart.number))]
  bookmark(level: 2, [#chart.number. #name-of(chart).text])
  if not is-single { block(text(22pt, ember, weight: "bold", str(chart.number))) }
  text(12.5pt, weight: "bold", paragraph(name-of(chart)))
  set text(9.5pt)
  if chart.author != none { text(style: "italic", byline(chart.author)) }
  let facts = (if chart.title != none { genre }, grade(chart)).filter(it => it != none)
  if facts != () { block(facts.join(h(0.8em))) }
  if chart.has_several { block[It has more than one solution.] }
  set text(8pt, muted)
  if chart.is-apart { block[Rules on page #page-of("rules-" + chart.genre).] }
  block[Solution on page #page-of("solution-" + str(chart.number)).]
}

#let invitation(chart) = if chart.link != none {
  set par(leading: 0.35em)
  stack(spacing: 2.2mm, qr(chart.link), link(chart.link.url, text(8pt)[Play it online]))
  v(1.2mm, weak: true)
  block(spelt-out(chart.link))
}

#let chart-top(chart) = grid(
  columns: (1fr, calc.max(qr-side(chart.link), if chart.link == none { 0mm } else { 36mm })),
  column-gutter: 4mm,
  chart-heading(chart), align(right, invitation(chart)),
)

#let chart-side(chart) = block(width: side-width, {
  chart-heading(chart)
  v(3mm)
  invitation(chart)
})

#let chart-block(chart, shape) = {
  let board = align(center + top, fitted(chart.board, "The board of chart " + str(chart.number)))
  if shape == "beside" {
    grid(columns: (side-width, 1fr), rows: 100%, column-gutter: 5mm, chart-side(chart), board)
  } else {
    grid(columns: 100%, rows: (auto, 1fr), row-gutter: 3mm, chart-top(chart), board)
  }
}

// A row of charts, with the least and the most height that it can use.
#let row-of(members, shape, width) = {
  let height(chart, unit) = {
    let across = if shape == "beside" { width - side-width - 5mm } else { width }
    let board = chart.board.height * calc.min(unit, across / chart.board.width)
    if shape == "beside" { calc.max(board, measure(chart-side(chart)).height) } else {
      board + 3mm + measure(chart-top(chart), width: width).height
    }
  }
  let (least, most) = (least-unit, most-unit).map(unit => calc.max(..members.map(chart => height(chart, unit))))
  let body = grid(columns: members.map(_ => 1fr), rows: 100%, column-gutter: gap, ..members.map(chart => chart-block(chart, shape)))
  if members.len() == 2 { body = place(center, line(angle: 90deg, length: 100%, stroke: hairline)) + body }
  (body: body, least: least, most: most)
}

// The charts in their order, in rows, each genre's rules before its first chart.
#let rows(width) = {
  let (found, explained, index, half) = ((), (), 0, (width - gap) / 2)
  let fits(chart, room) = chart.board.width * least-unit <= room
  let placed(chart, explained) = (is-apart: explained.last() != chart.genre, ..chart)
  while index < charts.len() {
    let (chart, next) = (charts.at(index), charts.at(index + 1, default: none))
    if chart.genre not in explained {
      explained.push(chart.genre)
      let body = block(width: width, rules(chart.genre))
      let height = measure(body).height
      found.push((body: body, least: height, most: height, opens: true))
    }
    let is-pair = next != none and next.genre in explained and (chart, next).all(it => fits(it, half))
    let members = (if is-pair { (chart, next) } else { (chart,) }).map(it => placed(it, explained))
    let shape = if not is-pair and fits(chart, width - side-width - 5mm) { "beside" } else { "above" }
    found.push((opens: false, ..row-of(members, shape, if is-pair { half } else { width })))
    index += members.len()
  }
  found
}

// Fills each page with rows at their least height, and shares out what is left.
#let packed(rows, height) = {
  let pages = ()
  for row in rows {
    let used = pages.at(-1, default: ()).map(it => it.least + gap).sum(default: 0mm)
    if row.opens or used + row.least > height { pages.push((row,)) } else { pages.last().push(row) }
  }
  for members in pages {
    let spare = height - members.map(it => it.least + gap).sum() + gap
    let wanted = members.map(it => it.most - it.least).sum()
    let share = if wanted > 0mm { calc.clamp(spare / wanted, 0, 1) } else { 0 }
    pagebreak(weak: true)
    for (place_, row) in members.enumerate() {
      if place_ > 0 { block(height: gap, spacing: 0mm, align(horizon, line(length: 100%, stroke: hairline))) }
      let tall = calc.min(height, row.least + share * (row.most - row.least))
      block(width: 100%, height: tall - 0.01mm, spacing: 0mm, breakable: false, row.body)
    }
  }
}

// The cover

#let cover() = page(footer: none, {
  set align(center)
  let ids = booklet.genres.keys()
  let top-part = {
    v(12mm)
    set par(leading: 0.4em)
    set block(spacing: 8mm)
    let size = if booklet.title.text.clusters().len() > 36 { 26pt } else { 40pt }
    text(size, weight: "bold", paragraph(booklet.title))
    if booklet.author != none { text(16pt, style: "italic", byline(booklet.author)) }
    line(length: 24mm, stroke: 1.6pt + ember)
  }
  let across = if ids.len() == 4 { 2 } else { calc.min(3, ids.len()) }
  let art = grid(
    columns: (1fr,) * across,
    rows: (1fr,) * calc.ceil(ids.len() / across),
    gutter: 5mm,
    align: center + horizon,
    ..ids.map(id => fitted(booklet.genres.at(id).solved, "A solved example", most: 16mm)),
  )
  let line-of(name, count, target) = (link(label(target), name), text(muted, count), page-of(target))
  let counted(id) = {
    let count = charts.filter(chart => chart.genre == id).len()
    [#count chart#if count > 1 [s]]
  }
  let contents = table(
    columns: (1fr, auto, 10mm),
    align: (left, right, right),
    inset: (x: 0mm, y: 1.6mm),
    stroke: (_, y) => if y > 0 { (top: hairline) },
    ..ids.map(id => line-of(booklet.genres.at(id).name, counted(id), "rules-" + id)).flatten(),
    ..line-of("Solutions", "", "solutions"),
  )
  let foot = if booklet.link == none { block(width: 100mm, contents) } else {
    let invitation = stack(spacing: 2.2mm, qr(booklet.link), text(8pt)[Play them online], spelt-out(booklet.link))
    grid(columns: (100mm, 44mm), column-gutter: 12mm, align: horizon + center, contents, invitation)
  }
  grid(columns: 100%, rows: (auto, 1fr, auto), row-gutter: 9mm, top-part, pad(x: 12mm, art), foot)
})

// The solutions

#let solution(chart) = grid.cell(
  colspan: if chart.solution.width <= 13 { 2 } else if chart.solution.width <= 24 { 3 } else { 6 },
  breakable: false,
  layout(room => {
    set align(center)
    set par(leading: 0.45em)
    let it = chart.solution
    let unit = calc.min(8mm, room.width / it.width, 190mm / it.height)
    [#picture(it, unit, "The solution of chart " + str(chart.number))#label("solution-" + str(chart.number))]
    v(2mm, weak: true)
    set text(9.5pt)
    link(label("chart-" + str(chart.number)), {
      if not is-single { text(ember, weight: "bold")[#chart.number#h(0.5em)] }
      box(words(name-of(chart), width: room.width))
    })
    if chart.has_several [\ #text(muted)[One of several]]
  }),
)

// The booklet

#set document(title: booklet.title.text, author: if booklet.author == none { () } else { booklet.author.text })
#set text(10.5pt, ink, font: json(bytes(sys.inputs.fonts)), fallback: false, lang: "en")
#show heading: set text(22pt)
#show heading: set block(spacing: 0mm)
#let margin = (x: 16mm, top: 16mm, bottom: 19mm)
#set page(paper: booklet.paper, margin: margin, footer: context {
  set text(8.5pt, muted)
  set par(leading: 0.3em)
  grid(columns: (1fr, 12mm), align: (left, right), paragraph(booklet.title), counter(page).display())
})

#if not is-single { cover() }
#context packed(rows(page.width - 2 * margin.x), page.height - margin.top - margin.bottom)
#pagebreak()
#banner(if is-single [Solution] else [Solutions], "") <solutions>
#grid(columns: (1fr,) * 6, column-gutter: 6mm, row-gutter: 6mm, align: bottom, ..charts.map(solution))
