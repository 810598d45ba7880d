-- The README stands one folder above the notebook that it is made from, so its links get "nbs/".
function Link(link)
  if quarto.doc.is_format("gfm") and link.target:match("^[%w_/]+%.ipynb") then
    link.target = "nbs/" .. link.target
    return link
  end
end
