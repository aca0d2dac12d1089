-- Usage: nvim --clean --headless -l neovim.lua PLUGIN SCENARIO. An error makes Neovim exit with 1.

local PATIENCE_MILLISECONDS = 120000

local function wait_for(what, condition)
  assert(vim.wait(PATIENCE_MILLISECONDS, condition), 'timed out waiting for ' .. what)
end

local function edit(file)
  vim.lsp.enable('spelld')
  vim.cmd.edit(file)
end

local function diagnostics_from(source)
  return vim.tbl_filter(function(diagnostic)
    return diagnostic.source == source
  end, vim.diagnostic.get(0))
end

local function expect_underlined(words)
  wait_for('underlines on ' .. vim.inspect(words), function()
    local underlined = vim.tbl_map(function(d)
      return vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1]
    end, diagnostics_from('spelld'))
    table.sort(underlined)
    return vim.deep_equal(underlined, words)
  end)
end

local function choose_action(word, title)
  assert(vim.fn.search(word) > 0, word .. ' is not in the buffer')
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return vim.startswith(action.title, title)
    end,
  })
end

local function fix_and_add_word()
  expect_underlined({ 'recieve', 'seperate' })
  choose_action('recieve', "Change to 'receive'")
  expect_underlined({ 'seperate' })
  choose_action('seperate', "Add 'seperate' to the project's words")
  expect_underlined({})
  vim.cmd.write()
end

local function rename()
  expect_underlined({ 'Lenght' })
  choose_action('Lenght', "Rename 'maxLenght' to 'maxLength'")
  expect_underlined({})
  vim.cmd.wall()
end

local function enable_clangd(program)
  vim.lsp.config('clangd', { cmd = { program }, filetypes = { 'cpp' }, root_markers = { '.git' } })
  vim.lsp.enable('clangd')
end

local function await_clangds_error()
  wait_for("clangd's error", function()
    return #diagnostics_from('clang') == 1
  end)
end

local function await_giving_way()
  wait_for('spelld to give way', function()
    return #vim.lsp.get_clients() == 2 and #vim.lsp.get_clients({ bufnr = 0 }) == 1
  end)
  -- The answer comes after all that spelld still had to say about the buffer.
  local spelld = vim.lsp.get_clients({ name = 'spelld' })[1]
  assert(spelld:request_sync('spelld/nothing', {}, PATIENCE_MILLISECONDS))
end

local scenarios = {}

function scenarios.alone()
  edit('main.cpp')
  fix_and_add_word()
end

function scenarios.proxy()
  enable_clangd('spelld-clangd')
  edit('main.cpp')
  await_clangds_error()
  await_giving_way()
  fix_and_add_word()
end

function scenarios.proxy_first()
  enable_clangd('spelld-clangd')
  vim.cmd.edit('main.cpp')
  await_clangds_error()
  vim.lsp.enable('spelld')
  await_giving_way()
  fix_and_add_word()
end

function scenarios.rename_with_clangd()
  local indexed, asked = false, false
  vim.api.nvim_create_autocmd('LspProgress', {
    pattern = 'end',
    callback = function(event)
      indexed = indexed or event.data.params.token == 'backgroundIndexProgress'
    end,
  })
  vim.api.nvim_create_autocmd('LspRequest', {
    callback = function(event)
      asked = asked or event.data.request.method == 'textDocument/rename'
    end,
  })
  enable_clangd('clangd')
  edit('size.cpp')
  wait_for("clangd's index", function()
    return indexed
  end)
  edit('size.h')
  rename()
  assert(asked, 'clangd was not asked')
end

function scenarios.rename_alone()
  edit('size.h')
  rename()
end

function scenarios.rename_header()
  vim.ui.select = function(choices, _, choose)
    choose(choices[1])
  end
  -- The header has a buffer, which must follow the file.
  edit('seperator.h')
  edit('main.cpp')
  expect_underlined({ 'seperator' })
  choose_action('seperator', "Change to 'separator'")
  expect_underlined({})
  vim.cmd.wall()
end

function scenarios.trace()
  vim.lsp.config('spelld', { trace = 'messages' })
  vim.lsp.log.set_level('info')
  edit('main.cpp')
  wait_for('the log', function()
    local exists, lines = pcall(vim.fn.readfile, vim.lsp.log.get_filename())
    return exists and table.concat(lines):find('main.cpp has the language cpp') ~= nil
  end)
end

function scenarios.fix_all()
  -- A save does not wait long for the index, so first see a finding that needs it.
  edit('use.cpp')
  expect_underlined({ 'Lenght' })
  edit('main.cpp')
  expect_underlined({ 'recieve', 'seperate' })
  require('spelld').fix_all()
  vim.cmd.write()
end

function scenarios.settings_and_health()
  vim.lsp.config('spelld', { settings = { spelld = { severity = 'warning' } } })
  edit('main.cpp')
  wait_for('warnings', function()
    return #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.WARN }) == 2
  end)
  vim.cmd.checkhealth('spelld')
  local report = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n')
  assert(report:find('It can check a text') and report:find('checks 1 buffer'), report)
  assert(not report:find('ERROR') and not report:find('WARNING'), report)
end

vim.opt.runtimepath:prepend(arg[1])
scenarios[arg[2]]()
