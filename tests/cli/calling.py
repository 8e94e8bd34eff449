import asyncio

from bot.cli import main


async def minghuang(capsys, *arguments):
    status = await asyncio.to_thread(main, arguments)
    printed = capsys.readouterr()
    return status, printed.out + printed.err
